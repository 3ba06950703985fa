import { randomAt } from '../core/model/random.js';
import type { Action } from './actions.js';
import type { StoreState } from './store-state.js';

/** The random numbers for one throw. Dispatch `used()` afterwards, so that the next throw goes on from there. */
export function diceCup({ setup: { seed }, drawn }: StoreState): {
  random: () => number;
  used: () => Action;
} {
  let count = 0;
  return {
    random: () => (seed ? randomAt(seed, drawn + count++) : Math.random()),
    used: () => ({ type: 'draw', count }),
  };
}
