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
  past: state.setup.carries ? { game: state.game, rest: state.past } : state.past,
  future: null,
  revision: state.revision + 1,
});

/** Takes over a game that was played elsewhere. Undo then works back through its log. */
export const adopt = (state: StoreState, game: GameState): StoreState => ({
  ...show(state, game),
  past: null,
  future: null,
});

export const canUndo = ({ past, game }: StoreState): boolean => past !== null || game.log.length > 0;

export const canRedo = ({ future }: StoreState): boolean => future !== null;

const travel = (state: StoreState, to: Partial<GameState>): StoreState => ({
  ...show(state, { ...to, pending: null, last: null }),
  revision: state.revision + 1,
});

export function undo(state: StoreState): StoreState {
  const { past, future, game } = state;
  const latest = game.log.at(-1);
  const earlier = past?.game ?? (latest && { ...latest.before, log: game.log.slice(0, -1) });
  if (!earlier) return state;
  return { ...travel(state, earlier), past: past?.rest ?? null, future: { game, rest: future } };
}

export function redo(state: StoreState): StoreState {
  const { past, future, game } = state;
  if (!future) return state;
  return { ...travel(state, future.game), past: { game, rest: past }, future: future.rest };
}
