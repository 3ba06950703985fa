import type { Outs } from '../core/model/bases.js';
import { sum } from '../core/model/dice.js';
import { inputsAfter } from '../situation/next-inputs.js';
import type { LogEntry, Position, BattingSide } from './state.js';

export const INNINGS = 9;

export const hasBunted = ({ batter, bunted }: BattingSide): boolean => bunted.includes(batter.toLowerCase());

function nextSide(entry: LogEntry): BattingSide {
  const { batter, bunted, inputs } = entry.before;
  const carry = entry.play ? entry.result.carry : entry.type === 'event' && entry.event.batter ? null : {};
  const triedForHit = entry.play?.chart === 'payoff/bunt-for-hit' && batter !== '';
  return {
    inputs: inputsAfter(inputs, entry.play?.inputs, entry.result, carry),
    batter: carry ? batter : '',
    bunted: triedForHit ? [...bunted, batter.toLowerCase()] : bunted,
  };
}

const awayLead = ({ away, home }: Position['score']) => sum(away) - sum(home);

/** The runs that would end the game on the spot; infinite until the home side's last turn. */
export const runsToWin = ({ inning, innings = INNINGS, half, score }: Position): number =>
  inning >= innings && half === 'bottom' ? awayLead(score) + 1 : Infinity;

/** An entry's runs as the game counts them. Version 1 recorded those after the winning run too. */
export function runsScored({ before, result }: LogEntry): number {
  const isHomeRun = 'scoring' in result && result.scoring.result === 'HR';
  return isHomeRun ? result.runs : Math.min(result.runs, runsToWin(before));
}

function isOver({ inning, innings = INNINGS, half }: Position, lead: number, isRetired: boolean): boolean {
  if (inning < innings) return false;
  if (half === 'top') return isRetired && lead < 0;
  return lead < 0 || (isRetired && lead > 0);
}

/** Where the game stands after a play or an edit. */
export function advance(entry: LogEntry): Position {
  const { before, result } = entry;
  const { inning, half, waiting } = before;
  const [batting, fielding] = half === 'top' ? (['away', 'home'] as const) : (['home', 'away'] as const);
  const runs = runsScored(entry);
  const line = before.score[batting];
  // Entries share a score until it changes, which keeps a long log small.
  const score =
    runs > 0 ? { ...before.score, [batting]: line.with(-1, (line.at(-1) ?? 0) + runs) } : before.score;

  const isRetired = result.outs > 2;
  const over = isOver(before, awayLead(score), isRetired);
  const side = nextSide(entry);
  const next = {
    ...before,
    ...side,
    score,
    over,
    bases: result.bases,
    outs: isRetired ? 0 : (result.outs as Outs),
  };
  if (over || !isRetired) return next;
  return {
    ...next,
    ...waiting,
    waiting: side,
    score: { ...score, [fielding]: [...score[fielding], 0] },
    inning: half === 'top' ? inning : inning + 1,
    half: half === 'top' ? 'bottom' : 'top',
  };
}
