import type { GameState } from './state.js';
import type { StoreState } from './store-state.js';

/** A change that cannot be undone. It drops the play being entered, and whatever the diamond showed. */
export const show = (state: StoreState, change: Partial<GameState> = {}): StoreState => ({
  ...state,
  game: { ...state.game, pending: null, last: null, ...change },
  draft: null,
  isPreview: false,
  call: null,
});

/** A change that is worth saving, and in a game can be undone. */
export const commit = (state: StoreState, change: Partial<GameState>): StoreState => ({
  ...show(state, change),
  revision: state.revision + 1,
});

/** Takes over a game that was played elsewhere. Undo then works back through its log. */
export const adopt = (state: StoreState, game: GameState): StoreState => ({
  ...show({ ...state, game }),
  past: null,
  future: null,
  correction: undefined,
});

export const canUndo = ({ past, game, correction }: StoreState): boolean =>
  past !== null || game.log.length > 0 || correction !== undefined;

export const canRedo = ({ future }: StoreState): boolean => future !== null;
