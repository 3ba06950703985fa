import type { Action } from './actions.js';
import { commit } from './history.js';
import { setUp } from './setup.js';
import type { StoreState } from './store-state.js';

/** An action that changes nothing gives back the same state. */
export type Reducer = (state: StoreState, action: Action) => StoreState;

/** The changes to the runners and outs, which are all that an element with no chart loads. */
export const reduceSituation: Reducer = (state, action) => {
  if (action.type === 'set-up') return setUp(state, action.setup, commit);
  return action.type === 'situate' ? { ...commit(state, action.situation), isSituated: true } : state;
};
