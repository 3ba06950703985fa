import { BATTER, HOME } from '../model/bases.js';
import type { Outcome, Settled } from '../model/outcome.js';
import type { Move, Scoring } from '../model/play.js';
import { BASE_NAMES } from './situation.js';

const BY_RESULT: Partial<Record<string, string>> = {
  '1B': 'Single',
  '2B': 'Double',
  '3B': 'Triple',
  HR: 'Home run',
  BB: 'Walk',
  HBP: 'Hit by pitch',
  CI: 'Interference',
  K: 'Strikeout',
  SH: 'Sacrifice',
  SF: 'Sacrifice fly',
};

const BY_BALL: Partial<Record<string, string>> = {
  bunt: 'Out at first',
  ground: 'Ground out',
  fly: 'Fly out',
  pop: 'Pop-up',
  line: 'Line out',
  miss: 'Missed bunt',
};

const BY_EVENT = {
  steal: 'Stolen base',
  pickoff: 'Picked off',
  'wild-pitch': 'Wild pitch',
  'passed-ball': 'Passed ball',
  balk: 'Balk',
};

function runnerOut({ to, how }: Move, { ball }: Outcome): string {
  if (to === HOME) return 'Out at home';
  if (how === 'caught-stealing') return 'Caught stealing';
  return how === 'force' && ball !== 'bunt' ? 'Force out' : `Out at ${BASE_NAMES[to]}`;
}

/** The result in two or three words. */
export function headlineOf(outcome: Outcome, { putOuts, runs, moves }: Settled, { result }: Scoring): string {
  const { ball, hit, error, isSqueeze, event, headline } = outcome;
  const [first] = putOuts;
  if (headline) return headline;
  if (putOuts.length > 1) return putOuts.length > 2 ? 'Triple play' : 'Double play';
  if (event && !result && (!first || event === 'pickoff')) return BY_EVENT[event];
  if (error && !hit) return result ? 'Safe on error' : 'Error';
  if (hit && ball === 'bunt' && result === '1B') return 'Bunt single';
  if (isSqueeze && !hit && ball === 'bunt' && runs > 0) return 'Squeeze works';
  if (isSqueeze && first?.from === 3) return 'Squeeze fails';
  const named = result && BY_RESULT[result];
  if (named) return named;
  if (first && first.from !== BATTER) return runnerOut(first, outcome);
  if (result === 'FC') return runs > 0 ? 'Safe at home' : 'Everybody safe';
  if (outcome.tactic === 'bunt' && ball === 'ground') return 'Out at first';
  const hasMoved = moves.some(({ from, to }) => to > from);
  return (ball && BY_BALL[ball]) ?? (first ? 'Batter out' : hasMoved ? 'Runner advances' : 'No play');
}
