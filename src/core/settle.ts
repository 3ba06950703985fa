import { makeBases, runnersOn, type Base, type Runner, type Situation } from './bases.js';
import type { Outcome } from './outcome.js';
import type { Effect, Move } from './play.js';

export interface Settled extends Effect {
  /** The outs that were made, in order. */
  putOuts: Move[];
  /** Runners whose run counted. */
  scorers: Runner[];
  /** How many crossed the plate in vain. */
  cancelled: number;
}

/** `alive` are those not yet out, lead runner first and the batter last. */
function kindOfOut({ ball, gains }: Outcome, from: Runner, alive: readonly Runner[]): Move['how'] {
  const gain = gains[from]!;
  if (!from) {
    if (ball === 'strikeout') return ball;
    return gain > 1 ? 'tag' : ball && (ball === 'bunt' || ball === 'ground' ? 'force' : 'catch');
  }
  if (!gains[0]) return 'caught-stealing';
  if (!gain) return 'doubled-off';
  const everyBaseBehindIsTaken = alive.at(-1 - from) === from;
  return gain === 1 && everyBaseBehindIsTaken ? 'force' : 'tag';
}

/** Applies the rules of baseball to what a chart said: the kind of each out, the third out, and the runs. */
export function settle({ bases, outs }: Situation, outcome: Outcome): Settled {
  const { gains, out } = outcome;
  const target = (from: Runner) => Math.min(from + gains[from]!, 4) as Base;
  let alive: Runner[] = [...runnersOn(bases), 0];
  let third: Move | undefined;
  const putOuts: Move[] = [];
  for (const from of out) {
    if (third || !alive.includes(from)) continue;
    const move: Move = { from, to: target(from), out: true };
    const how = kindOfOut(outcome, from, alive);
    if (how) move.how = how;
    if (outs + putOuts.push(move) > 2) third = move;
    alive = alive.filter((other) => other !== from);
  }
  const crossed = alive.filter((from) => target(from) > 3 && !out.includes(from));
  const scorers = crossed.filter(
    (from) => !third || (third.how !== 'force' && (third.from || third.to > 1) && from > third.from),
  );
  const moves = [...putOuts];
  for (const from of alive) moves.push({ from, to: target(from), out: false });
  return {
    moves,
    bases: makeBases(third ? [] : alive.map(target)),
    outs: (outs + putOuts.length) as Effect['outs'],
    runs: scorers.length,
    putOuts,
    scorers,
    cancelled: crossed.length - scorers.length,
  };
}
