import {
  HOME,
  isOccupied,
  makeBases,
  runnersOn,
  type Base,
  type Runner,
  type Situation,
} from '../core/model/bases.js';
import type { Move } from '../core/model/play.js';
import { BASE_NAMES, describeSituation, nameRunner } from '../core/text/situation.js';
import { capitalize } from '../core/text/words.js';
import type { Edit } from './state.js';

const holding = ({ bases }: Situation): Move[] =>
  runnersOn(bases).map((from) => ({ from, to: from, out: false }));

export const setSituation = (before: Situation, { bases, outs }: Situation): Edit => ({
  bases,
  outs,
  runs: 0,
  moves: holding(before).filter(({ from }) => isOccupied(bases, from)),
  summary: `Set to ${describeSituation({ bases, outs })}.`,
});

/** The bases that a runner can reach, forward or back, without meeting another. */
export function reachable({ bases }: Situation, from: Runner): Base[] {
  const others = runnersOn(bases).filter((other) => other !== from);
  const isClear = (to: Base) =>
    others.every((other) => other < Math.min(from, to) || other > Math.max(from, to));
  return ([1, 2, 3, HOME] as const).filter((to) => to !== from && isClear(to));
}

function describeMove({ from, to, out }: Move): string {
  const runner = capitalize(nameRunner(from));
  if (out) return `${runner} is out.`;
  return to === HOME ? `${runner} scores.` : `${runner} goes to ${BASE_NAMES[to]}.`;
}

/** Moves a runner, or with no destination puts him out. */
export function moveRunner(before: Situation, from: Runner, to?: Base): Edit {
  const move = { from, to: to ?? from, out: to === undefined };
  const moves = [move, ...holding(before).filter((other) => other.from !== from)];
  const outs = (move.out ? before.outs + 1 : before.outs) as Edit['outs'];
  const stillOn = outs < 3 ? moves.filter(({ out }) => !out) : [];
  return {
    moves,
    outs,
    bases: makeBases(stillOn.map(({ to }) => to)),
    runs: to === HOME ? 1 : 0,
    summary: describeMove(move),
  };
}
