import { BASE_NAMES, nameRunner } from './bases.js';
import type { Outcome } from './outcome.js';
import type { Move, Scoring } from './play.js';
import { throwsOf } from './scorebook.js';
import type { Settled } from './settle.js';

export const FIELDER_NAMES = [
  'the pitcher',
  'the catcher',
  'first',
  'second',
  'third',
  'short',
  'left',
  'center',
  'right',
];

const BY_RESULT: Record<string, string> = {
  '1B': 'Single',
  '2B': 'Double',
  '3B': 'Triple',
  HR: 'Home run',
  SH: 'Sacrifice bunt',
  SF: 'Sacrifice fly',
};

const BY_BALL = {
  bunt: 'Bunt',
  ground: 'Grounder',
  fly: 'Fly ball',
  pop: 'Pop-up',
  line: 'Liner',
  miss: 'The bunt is missed',
  strikeout: 'Strikeout',
  walk: 'Walk',
};

const BY_OUT: Record<string, string> = {
  force: 'forced out at',
  tag: 'thrown out at',
  'doubled-off': 'doubled off',
  'caught-stealing': 'caught stealing',
};

function describeOut({ from, to, how }: Move): string {
  if (!from && how !== 'tag') return 'the batter is out';
  return `${nameRunner(from)} is ${BY_OUT[how!]}${to > from ? ` ${BASE_NAMES[to]}` : ''}`;
}

/** Why a run does not count; empty when none was cancelled. */
export function whyNoRun({ cancelled, putOuts }: Settled): string {
  const third = putOuts.at(-1);
  if (!third || !cancelled.length) return '';
  const cause =
    !third.from && third.to < 2
      ? 'the batter, before first base'
      : third.how === 'force'
        ? 'a force'
        : 'a runner ahead';
  return `${cancelled.length > 1 ? 'the runs do' : 'the run does'} not count, because the third out is ${cause}`;
}

function opening(outcome: Outcome, { result }: Scoring): string {
  const { ball, hit, fielder, phrase } = outcome;
  const name =
    phrase ??
    (hit && ball === 'bunt' ? 'Bunt single' : (BY_RESULT[result ?? ''] ?? (ball ? BY_BALL[ball] : 'Out')));
  return fielder ? `${name} ${hit ? 'past' : 'to'} ${FIELDER_NAMES[fielder - 1]}` : name;
}

/** One sentence of play-by-play. */
export function summarize(outcome: Outcome, settled: Settled, scoring: Scoring): string {
  const { putOuts, moves, scorers, outs } = settled;
  const throws = throwsOf(outcome, putOuts);
  const byTheNumbers = scoring.gidp && throws;
  let head = opening(outcome, scoring);
  if (scoring.error) head += ', misplayed for an error';
  if (putOuts.length > 1)
    head += `, ${byTheNumbers ? `${throws} ` : ''}${putOuts[2] ? 'triple' : 'double'} play`;

  const obvious = ({ from }: Move) => !from && (outcome.ball === 'strikeout' || head === 'Out');
  const clauses = byTheNumbers ? [] : putOuts.filter((move) => !obvious(move)).map(describeOut);
  const runners = moves.filter(({ from }) => from);
  for (const { from, to, out } of moves) {
    if (from && scorers.includes(from)) clauses.push(`${nameRunner(from)} scores`);
    else if (out || outs > 2 || to === 4) continue;
    else if (from && to > from) clauses.push(`${nameRunner(from)} takes ${BASE_NAMES[to]}`);
    else if (!from && !outcome.hit && outcome.ball && scoring.result !== 'BB') {
      clauses.push(to ? `the batter is safe at ${BASE_NAMES[to]}` : 'the batter is still up');
    }
  }
  if (outs > 2) clauses.push('the side is retired', whyNoRun(settled));
  else if (outcome.ball && runners.length && runners.every(({ from, to, out }) => from === to && !out)) {
    clauses.push(runners[1] ? 'the runners hold' : 'the runner holds');
  }
  if (outcome.injury) clauses.push(`check the ${outcome.injury} for an injury`);
  const sentence = clauses.reduce((text, clause) => (clause ? `${text}; ${clause}` : text), head);
  // A house chart's note may bring its own full stop.
  return sentence === head && /[.!?]$/.test(head) ? head : `${sentence}.`;
}
