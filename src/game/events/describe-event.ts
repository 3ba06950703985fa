import { BATTER, HOME } from '../../core/model/bases.js';
import { nameFielder, placeOfFielder } from '../../core/text/fielders.js';
import { MULTIPLE_OUTS } from '../../core/text/scorebook.js';
import { BASE_NAMES, nameRunner } from '../../core/text/situation.js';
import { capitalize, joinPhrases, listWords } from '../../core/text/words.js';
import {
  basesOfResult,
  RESULT_CODES,
  type BatterResult,
  type Cause,
  type CausedMove,
  type GameEvent,
} from './event.js';

/** An event once the rules have been applied to it. */
interface Scored extends Omit<GameEvent, 'moves'> {
  moves: CausedMove[];
  outs: number;
  runs: number;
  isWalkOff: boolean;
}

const BATTER_DOES: Record<BatterResult, string> = {
  single: 'singles',
  double: 'doubles',
  triple: 'triples',
  'home-run': 'homers',
  walk: 'walks',
  'hit-by-pitch': 'is hit by a pitch',
  interference: 'reaches on interference',
  strikeout: 'strikes out',
  out: 'is out',
  error: 'reaches on an error',
  'fielders-choice': 'hits into a fielder’s choice',
  'sacrifice-bunt': 'lays down a sacrifice',
  'sacrifice-fly': 'hits a sacrifice fly',
};

const BY_CAUSE: Record<Cause, { code: string; phrase: string }> = {
  steal: { code: 'SB', phrase: '' },
  error: { code: '', phrase: ' on an error' },
  'wild-pitch': { code: 'WP', phrase: ' on a wild pitch' },
  'passed-ball': { code: 'PB', phrase: ' on a passed ball' },
  balk: { code: 'BK', phrase: ' on a balk' },
  pickoff: { code: 'PK', phrase: ' on a pickoff throw' },
};

function howOut({ from, to, how, cause }: CausedMove): string {
  if (cause === 'steal') return `is caught stealing ${BASE_NAMES[to]}`;
  if (cause === 'pickoff') return 'is picked off';
  if (to === from) return 'is doubled off';
  return `is ${how === 'force' ? 'forced' : 'thrown out'} at ${BASE_NAMES[to]}`;
}

function howSafe({ to, cause }: CausedMove): string {
  if (cause === 'steal') return `steals ${BASE_NAMES[to]}`;
  return (to === HOME ? 'scores' : `takes ${BASE_NAMES[to]}`) + (cause ? BY_CAUSE[cause].phrase : '');
}

const countOuts = (moves: CausedMove[]) => moves.filter(({ out }) => out).length;

/** What a batter who is out has done, by the number of outs. */
const HITS_INTO = ['', '', 'hits into a double play', 'hits into a triple play'];

function batterClause({ batter, fielder, moves }: Scored): string[] {
  const move = moves.find(({ from }) => from === BATTER);
  if (!batter || !move) return [];
  const does = (batter === 'out' && HITS_INTO[countOuts(moves)]) || BATTER_DOES[batter];
  const result = `the batter ${does}${fielder ? ` to ${placeOfFielder(fielder)}` : ''}`;
  const goesOn = move.to > Math.max(basesOfResult(batter), 1) || (batter === 'strikeout' && !move.out);
  return [goesOn ? `${result} and ${move.out ? howOut(move) : howSafe(move)}` : result];
}

/** Runs that the batter brought in are told together, and the other moves one by one. */
function runnerClauses({ batter, moves, runs, outs }: Scored): string[] {
  const runners = moves.filter(({ from }) => from !== BATTER);
  const name = ({ from }: CausedMove) => (runners.length === 1 ? 'the runner' : nameRunner(from));
  const scorers = runners.filter(({ to, out }) => to === HOME && !out).slice(0, runs);
  const batted = scorers.filter(({ cause }) => batter && !cause);
  const together = batted.length > 1 ? batted : [];
  const movers = runners.filter(({ from, to, out }) => !out && to > from && to < HOME && outs < 3);
  return [
    ...runners.filter(({ out }) => out).map((move) => `${name(move)} ${howOut(move)}`),
    ...(together.length > 0 ? [`${together.length > 2 ? 'three' : 'two'} runners score`] : []),
    ...[...scorers, ...movers]
      .filter((move) => !together.includes(move))
      .map((move) => `${name(move)} ${howSafe(move)}`),
  ];
}

/** The play-by-play of an event. */
export function describeEvent(event: Scored): string {
  const { errors = [], outs, isWalkOff } = event;
  const clauses = [...batterClause(event), ...runnerClauses(event)];
  const told = joinPhrases(clauses, ', and ');
  const culprits = listWords(errors.map(nameFielder), 'and');
  // The one error is named where it is first told of.
  const named = errors.length === 1 ? told.replace('an error', `${culprits}’s error`) : told;
  const sentences = [
    named,
    errors.length > 0 && named === told && `error on ${culprits}`,
    isWalkOff ? 'that wins the game' : outs > 2 && 'that ends the inning',
  ];
  return sentences.flatMap((text) => (text ? `${capitalize(text)}.` : [])).join(' ') || 'The runners hold.';
}

/** Scorebook notation, such as `1B, E9` or `K, CS`. */
export function lineOfEvent({ batter, moves, errors = [], fielder }: Scored): string {
  const outsMade = countOuts(moves);
  const causes = moves.map(({ cause, out }) =>
    cause === 'steal' && out ? 'CS' : cause && BY_CAUSE[cause].code,
  );
  const isToldByErrors = batter === 'error' && errors.length > 0;
  const isToldByOuts = batter === 'out' && outsMade > 1 && !fielder;
  const code = batter && !isToldByErrors && !isToldByOuts ? RESULT_CODES[batter] : '';
  const result = code && fielder ? `${code}${batter === 'sacrifice-fly' ? '' : ' '}${fielder}` : code;
  const parts = [result, ...new Set(causes), ...errors.map((position) => `E${position}`)].filter(Boolean);
  const outs = MULTIPLE_OUTS[outsMade] ?? '';
  return `${parts.join(', ')} ${outs}`.trim() || (outsMade > 0 ? 'Out' : 'Advance');
}
