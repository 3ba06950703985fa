import { HOME, isOccupied } from '../core/model/bases.js';
import { INPUTS, RUN_RATINGS, type Inputs } from '../core/model/inputs.js';
import type { Effect } from '../core/model/play.js';
import { pickDefined } from '../core/model/values.js';

/**
 * The ratings and conditions that outlast a play, of those `remembered` before it and those `given` for it.
 * `carry` is what the batter keeps, or `null` when his turn is over.
 */
export function inputsAfter(
  remembered: Inputs,
  given: Inputs | undefined,
  { moves, bases, outs }: Effect,
  carry: Inputs | null,
): Inputs {
  const known = { ...remembered, ...given };
  const kept = pickDefined(known, (name) => {
    const { holder } = INPUTS[name];
    if (holder === 'defence') return true;
    if (holder === 'runner' || !carry) return false;
    // A batter who leads off the next inning keeps what is his, but nothing that was declared.
    return holder === 'batter' || (outs < 3 && name in remembered);
  });
  // Each RUN rating follows its runner to the base where he ended.
  const runners: Inputs = {};
  for (const { from, to, out } of moves) {
    if (!out && to !== HOME && isOccupied(bases, to)) runners[RUN_RATINGS[to]] = known[RUN_RATINGS[from]];
  }
  return { ...kept, ...carry, ...pickDefined(runners) };
}
