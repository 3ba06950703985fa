import { makeBases, runnersOn, type Base, type Runner, type Situation } from './bases.js';
import type { Outcome } from './outcome.js';
import type { Effect, Move } from './play.js';

export interface Settled extends Effect {
  /** The outs that were made, in order. */
  putOuts: Move[];
  /** Runners whose run counted. */
  scorers: Runner[];
  /** Runners who crossed the plate in vain. */
  cancelled: Runner[];
}

/** Applies the rules of baseball to what a chart said: the kind of each out, the third out, and the runs. */
export function settle({ bases, outs }: Situation, { ball, gains, out = [] }: Outcome): Settled {
  const players: Runner[] = [...runnersOn(bases), 0];
  const made = out.filter((from) => players.includes(from)).slice(0, 3 - outs);
  const target = (from: Runner) => Math.min(from + gains[from]!, 4) as Base;

  function kindOfOut(from: Runner, order: number): Move['how'] {
    const gain = gains[from]!;
    if (!from) {
      if (ball === 'strikeout') return ball;
      return gain > 1 ? 'tag' : ball && (ball === 'bunt' || ball === 'ground' ? 'force' : 'catch');
    }
    if (!gains[0]) return 'caught-stealing';
    if (!gain) return 'doubled-off';
    const pressing = players.filter((behind) => behind < from && !made.slice(0, order).includes(behind));
    return gain === 1 && pressing.length === from ? 'force' : 'tag';
  }

  const putOuts = made.map((from, order): Move => {
    const how = kindOfOut(from, order);
    const to = target(from);
    return how ? { from, to, out: true, how } : { from, to, out: true };
  });
  const others = players.filter((from) => !made.includes(from));
  const crossed = others.filter((from) => target(from) === 4 && !out.includes(from));
  const third = outs + made.length === 3 ? putOuts.at(-1) : undefined;
  const counts = (from: Runner) =>
    !third || (third.how !== 'force' && (third.from || third.to > 1) && from > third.from);
  const scorers = crossed.filter(counts);

  return {
    moves: [...putOuts, ...others.map((from) => ({ from, to: target(from), out: false }))],
    bases: makeBases(third ? [] : others.map(target)),
    outs: (outs + made.length) as Effect['outs'],
    runs: scorers.length,
    putOuts,
    scorers,
    cancelled: crossed.filter((from) => !counts(from)),
  };
}
