import type { Outs } from '../core/bases.js';
import { sum } from '../core/dice.js';
import type { Inputs } from '../core/inputs.js';
import type { LogEntry, Position, Side } from './state.js';

const INNINGS = 9;
const runRating = (base: number) => (base ? `runner${base}Run` : 'batterRun') as 'batterRun';
const isDefence = (name: string) => /E$|pitcherDp/.test(name);
/** A batter who leads off the next inning keeps these, but nothing that was declared. */
const isBatters = (name: string) => /^(batter(Run|Dp)|bunt|pinch)/.test(name);

export const hasBunted = ({ batter, bunted }: Side): boolean => bunted.includes(batter.toLowerCase());

function nextSide({ before, play, result }: LogEntry): Side {
  const carry = play ? result.carry : {};
  const known = Object.entries({ ...before.inputs, ...play?.inputs });
  const stays = (name: string) =>
    isDefence(name) ||
    (carry && (isBatters(name) || (result.outs < 3 && name in before.inputs && !/^runner/.test(name))));
  const inputs: Inputs = { ...Object.fromEntries(known.filter(([name]) => stays(name))), ...carry };
  for (const { from, to, out } of result.moves) {
    const rating = play?.inputs?.[runRating(from)] ?? before.inputs[runRating(from)];
    if (!out && result.bases.includes(`${to}`) && rating !== undefined) inputs[runRating(to)] = rating;
  }
  const tried = play?.chart === 'payoff/bunt-for-hit' && before.batter;
  return {
    inputs,
    batter: carry ? before.batter : '',
    bunted: tried ? [...before.bunted, tried.toLowerCase()] : before.bunted,
  };
}

const awayLead = ({ away, home }: Position['score']) => sum(away) - sum(home);

/** An entry's runs as the game counts them: it ends on the winning run, unless a home run brought that in. */
export function runsScored({ before, play, result }: LogEntry): number {
  const mayEnd =
    before.inning >= INNINGS && before.half === 'bottom' && !(play && result.scoring.result === 'HR');
  return Math.min(result.runs, mayEnd ? awayLead(before.score) + 1 : 4);
}

/** Where the game stands after a play or an edit. */
export function advance(entry: LogEntry): Position {
  const { before, result } = entry;
  const { inning, half, waiting } = before;
  const bottom = half === 'bottom';
  const score = { away: [...before.score.away], home: [...before.score.home] };

  const late = inning >= INNINGS;
  score[bottom ? 'home' : 'away'][inning - 1]! += runsScored(entry);

  const retired = result.outs > 2;
  const over = late && (awayLead(score) < 0 ? bottom || retired : bottom && retired && awayLead(score) > 0);
  const side = nextSide(entry);
  const next = { ...before, ...side, score, over, bases: result.bases, outs: (result.outs % 3) as Outs };
  if (over || !retired) return next;
  score[bottom ? 'away' : 'home'].push(0);
  return { ...next, ...waiting, waiting: side, inning: inning + +bottom, half: bottom ? 'top' : 'bottom' };
}
