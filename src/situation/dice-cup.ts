import { randomAt } from '../core/model/random.js';
import type { Store } from './store.js';

/** Throws with the store's random numbers, so that a seed's next throw goes on from this one. */
export function withDice<Thrown>(store: Store, throwThem: (random: () => number) => Thrown): Thrown {
  const { setup, drawn } = store.state;
  let count = 0;
  const thrown = throwThem(() => (setup.seed ? randomAt(setup.seed, drawn + count++) : Math.random()));
  store.dispatch({ type: 'draw', count });
  return thrown;
}
