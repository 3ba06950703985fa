import { deepFreeze } from '../core/model/values.js';
import type { Action } from './actions.js';
import type { Reducer } from './situation-reducer.js';
import { INITIAL_STATE, type StoreState } from './store-state.js';

/** Holds the state of a game, a reference or a lone element. */
export interface Store {
  /** Deeply frozen. */
  readonly state: StoreState;
  /** The store keeps and freezes what an action holds, so give it nothing that belongs to a page. */
  dispatch(action: Action): void;
  /** Calls the listener after each change, until the function that it returns is called. */
  subscribe(listener: () => void): () => void;
}

export function createStore(reduce: Reducer): Store {
  let state = INITIAL_STATE;
  const listeners = new Set<() => void>();
  return {
    get state() {
      return state;
    },
    dispatch(action) {
      const next = reduce(state, action);
      if (next === state) return;
      state = deepFreeze(next);
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

/** Calls the listener whenever one piece of the state has changed. */
export function watch(
  store: Store,
  pieceOf: (state: StoreState) => unknown,
  listener: () => void,
): () => void {
  let seen = pieceOf(store.state);
  return store.subscribe(() => {
    const piece = pieceOf(store.state);
    if (piece === seen) return;
    seen = piece;
    listener();
  });
}
