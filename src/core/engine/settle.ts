import {
  BATTER,
  HOME,
  makeBases,
  runnersOn,
  type Base,
  type Runner,
  type Situation,
} from '../model/bases.js';
import { gainOf, type Outcome, type Settled } from '../model/outcome.js';
import type { Effect, Move } from '../model/play.js';

export const isOnGround = ({ ball }: Outcome): boolean => ball === 'bunt' || ball === 'ground';

function howBatterIsOut(outcome: Outcome): Move['how'] {
  if (outcome.ball === 'strikeout') return 'strikeout';
  if (gainOf(outcome, BATTER) > 1) return 'tag';
  if (outcome.ball) return isOnGround(outcome) ? 'force' : 'catch';
}

/** `alive` are those not yet out, the batter among them. */
function howRunnerIsOut(outcome: Outcome, from: Runner, alive: readonly Runner[]): Move['how'] {
  const gain = gainOf(outcome, from);
  if (gainOf(outcome, BATTER) === 0)
    return (outcome.event ?? 'steal') === 'steal' ? 'caught-stealing' : 'tag';
  if (gain === 0) return 'doubled-off';
  const isForced = alive.filter((other) => other < from).length === from;
  return gain === 1 && isForced ? 'force' : 'tag';
}

/** No run counts when the third out is a force, the batter before first base, or a runner ahead. */
export function runCounts(runner: Runner, thirdOut?: Move): boolean {
  if (!thirdOut) return true;
  const isBatterShortOfFirst = thirdOut.from === BATTER && thirdOut.to <= 1;
  return thirdOut.how !== 'force' && !isBatterShortOfFirst && runner > thirdOut.from;
}

/** Applies the rules of baseball to what a chart said: the kind of each out, the third out, and the runs. */
export function settle({ bases, outs }: Situation, outcome: Outcome): Settled {
  const target = (from: Runner) => Math.min(from + gainOf(outcome, from), HOME) as Base;
  const putOuts: Move[] = [];
  const isRetired = () => outs + putOuts.length > 2;
  let alive: Runner[] = [...runnersOn(bases), BATTER];

  for (const from of outcome.out) {
    if (isRetired() || !alive.includes(from)) continue;
    const move: Move = { from, to: target(from), out: true };
    const how = from === BATTER ? howBatterIsOut(outcome) : howRunnerIsOut(outcome, from, alive);
    if (how) move.how = how;
    putOuts.push(move);
    alive = alive.filter((other) => other !== from);
  }

  const thirdOut = isRetired() ? putOuts.at(-1) : undefined;
  const moves = [...putOuts];
  const reached: Base[] = [];
  const scorers: Runner[] = [];
  let cancelled = 0;
  for (const from of alive) {
    const to = target(from);
    moves.push({ from, to, out: false });
    if (!thirdOut) reached.push(to);
    if (to < HOME || outcome.out.includes(from)) continue;
    if (runCounts(from, thirdOut)) scorers.push(from);
    else cancelled++;
  }
  return {
    moves,
    bases: makeBases(reached),
    outs: (outs + putOuts.length) as Effect['outs'],
    runs: scorers.length,
    putOuts,
    scorers,
    cancelled,
  };
}
