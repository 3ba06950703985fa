import type { Outcome, Settled } from '../model/outcome.js';
import type { Move, Scoring } from '../model/play.js';
import { throwsOf } from './scorebook.js';
import { BASE_NAMES, nameRunner } from './situation.js';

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

/** A play's name, by its result or else by its ball. */
const NAMES: Record<string, string> = {
  '1B': 'Single',
  '2B': 'Double',
  '3B': 'Triple',
  HR: 'Home run',
  SH: 'Sacrifice bunt',
  SF: 'Sacrifice fly',
  bunt: 'Bunt',
  ground: 'Grounder',
  fly: 'Fly ball',
  pop: 'Pop-up',
  line: 'Liner',
  miss: 'The bunt is missed',
  strikeout: 'Strikeout',
  walk: 'Walk',
};

const PUT_OUT: Record<string, string> = {
  force: 'forced out at',
  tag: 'thrown out at',
  'doubled-off': 'doubled off',
  'caught-stealing': 'caught stealing',
};

/** Why a run does not count; empty when none was cancelled. */
export function whyNoRun({ cancelled, putOuts }: Settled): string {
  if (!cancelled) return '';
  const { from, to, how } = putOuts.at(-1)!;
  const cause =
    !from && to < 2 ? 'the batter, before first base' : how === 'force' ? 'a force' : 'a runner ahead';
  return `${cancelled > 1 ? 'the runs do' : 'the run does'} not count, because the third out is ${cause}`;
}

function opening(outcome: Outcome, { result, gidp }: Scoring, putOuts: readonly Move[]): string {
  const { ball, hit, error, fielder, phrase } = outcome;
  let text = phrase ?? (hit && ball === 'bunt' ? 'Bunt single' : (NAMES[result!] ?? NAMES[ball!] ?? 'Out'));
  if (fielder) text += ` ${hit ? 'past' : 'to'} ${FIELDER_NAMES[fielder - 1]}`;
  if (error) text += ', misplayed for an error';
  if (putOuts[1])
    text += `, ${gidp && fielder ? `${throwsOf(outcome, putOuts)} ` : ''}${putOuts[2] ? 'triple' : 'double'} play`;
  return text;
}

/** One sentence of play-by-play. */
export function summarize(outcome: Outcome, settled: Settled, scoring: Scoring): string {
  const { ball, hit, fielder, injury } = outcome;
  const { putOuts, moves, scorers, outs } = settled;
  const head = opening(outcome, scoring, putOuts);
  const isPlainOut = !ball && !hit && !outcome.phrase && putOuts.length === 1;

  /** What became of one player, unless the opening has said it. */
  function fateOf({ from, to, out, how }: Move): string | false | undefined {
    const base = BASE_NAMES[to];
    if (out) {
      if ((scoring.gidp && fielder) || (!from && (ball === 'strikeout' || isPlainOut))) return;
      return from || how === 'tag' ? `is ${PUT_OUT[how!]}${to > from ? ` ${base}` : ''}` : 'is out';
    }
    if (from && scorers.includes(from)) return 'scores';
    if (outs > 2 || to > 3) return;
    if (from) return to > from && `takes ${base}`;
    return !hit && ball && ball !== 'walk' && (to ? `is safe at ${base}` : 'is still up');
  }

  let clauses = '';
  for (const move of moves) {
    const fate = fateOf(move);
    if (fate) clauses += `; ${nameRunner(move.from)} ${fate}`;
  }
  if (outs > 2) clauses += '; the side is retired';
  else if (ball && moves[1] && moves.every(({ from, to, out }) => !from || (from === to && !out)))
    clauses += moves[2] ? '; the runners hold' : '; the runner holds';
  if (settled.cancelled) clauses += `; ${whyNoRun(settled)}`;
  if (injury) clauses += `; check the ${injury} for an injury`;
  // A house chart's note may bring its own full stop.
  return !clauses && /[.!?]$/.test(head) ? head : `${head}${clauses}.`;
}
