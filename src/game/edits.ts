import {
  BASE_NAMES,
  describeSituation,
  makeBases,
  nameRunner,
  runnersOn,
  type Base,
  type Runner,
  type Situation,
} from '../core/bases.js';
import { capitalize } from '../core/words.js';
import type { Edit } from './state.js';

const holding = ({ bases }: Situation) =>
  runnersOn(bases).map((from) => ({ from, to: from as Base, out: false }));

export const setSituation = (before: Situation, { bases, outs }: Situation): Edit => ({
  bases,
  outs,
  runs: 0,
  moves: holding(before).filter(({ from }) => bases.includes(`${from}`)),
  summary: `Set to ${describeSituation({ bases, outs })}.`,
});

/** The bases that a runner can reach, forward or back, without meeting another. */
export const reachable = ({ bases }: Situation, from: Runner): Base[] =>
  ([1, 2, 3, 4] as const).filter(
    (to) =>
      to !== from && runnersOn(bases).every((other) => other === from || (other - from) * (other - to) > 0),
  );

/** Moves a runner, or with no destination puts him out. */
export function moveRunner(before: Situation, from: Runner, to?: Base): Edit {
  const moves = [{ from, to: to ?? from, out: !to }, ...holding(before).filter((move) => move.from !== from)];
  const outs = (before.outs + +!to) as Edit['outs'];
  return {
    moves,
    outs,
    bases: makeBases(moves.map((move) => (outs < 3 && !move.out ? move.to : 0))),
    runs: +(to === 4),
    summary: `${capitalize(nameRunner(from))} ${!to ? 'is out' : to > 3 ? 'scores' : `goes to ${BASE_NAMES[to]}`}.`,
  };
}
