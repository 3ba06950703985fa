import { cleared } from '../situation/setting-up.js';
import type { GameRecord } from './state.js';
import type { StoreState } from './store-state.js';

/** A change that is worth saving, and in a game can be undone. It drops the play being entered, and what was on show. */
export const commit = (state: StoreState, change: Partial<GameRecord>): StoreState => ({
  ...cleared(state),
  game: { ...state.game, ...change },
  revision: state.revision + 1,
});

/** Takes over a game that was played elsewhere. Undo then works back through its log. */
export const adopt = (state: StoreState, game: GameRecord): StoreState => ({
  ...cleared(state),
  game,
  past: null,
  future: null,
  correction: undefined,
});
