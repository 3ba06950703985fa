import { cleared } from '../situation/setting-up.js';
import { rewind } from './log.js';
import type { GameRecord } from './state.js';
import type { StoreState, Trail } from './store-state.js';

/** Puts a game on a trail, as the step back from `next`. */
export function leaveOn(
  rest: Trail,
  { game, serial }: Pick<StoreState, 'game' | 'serial'>,
  next: GameRecord,
): NonNullable<Trail> {
  const parting = game.log.findIndex((entry, index) => entry !== next.log[index]);
  const shared = parting < 0 ? game.log.length : parting;
  return { game: { ...game, log: game.log.slice(shared) }, shared, serial, rest };
}

const gameOn = ({ game, shared }: NonNullable<Trail>, from: GameRecord): GameRecord => ({
  ...game,
  log: [...from.log.slice(0, shared), ...game.log],
});

/** Makes the change from one state to the next a step that can be undone, or part of the last such step. */
export function asStep(state: StoreState, next: StoreState, joinsLast = false): StoreState {
  const { past } = state;
  const step =
    past && joinsLast
      ? leaveOn(past.rest, { game: gameOn(past, state.game), serial: past.serial }, next.game)
      : leaveOn(past, state, next.game);
  return { ...next, past: step, future: null };
}

const travel = (state: StoreState, game: GameRecord, serial = state.serial): StoreState => ({
  ...cleared(state),
  game,
  serial,
  revision: state.revision + 1,
});

export const canUndo = ({ past, game, correction }: StoreState): boolean =>
  past !== null || game.log.length > 0 || correction !== undefined;

export const canRedo = ({ future }: StoreState): boolean => future !== null;

/** Where the trail ends, as after a reload, it goes on back through the log. */
export function undo(state: StoreState): StoreState {
  const { past, future, game } = state;
  const earlier = past ? gameOn(past, game) : rewind(game, game.log.length - 1);
  if (earlier === game) return state;
  return {
    ...travel(state, earlier, past?.serial),
    past: past?.rest ?? null,
    future: leaveOn(future, state, earlier),
  };
}

export function redo(state: StoreState): StoreState {
  const { past, future, game } = state;
  if (!future) return state;
  const later = gameOn(future, game);
  return { ...travel(state, later, future.serial), past: leaveOn(past, state, later), future: future.rest };
}
