import { cleared } from '../situation/setting-up.js';
import { append, rewind } from './log.js';
import { refit } from './refit.js';
import type { GameRecord } from './state.js';
import type { StoreState } from './store-state.js';
import { leaveOn } from './undo.js';

/** The game that is saved and exported. A correction changes it only once it is done. */
export const wholeGame = ({ correction, game }: StoreState): GameRecord => correction?.whole.game ?? game;

export function cancelCorrection(state: StoreState): StoreState {
  const { correction } = state;
  return correction ? { ...cleared({ ...state, ...correction.whole }), correction: undefined } : state;
}

/** Goes back to just before an entry, so that whatever is entered next takes its place. */
export function reopen(current: StoreState, at?: number): StoreState {
  const state = cancelCorrection(current);
  const { game, past, future } = state;
  const index = at ?? game.log.length - 1;
  if (!game.log[index]) return state;
  return {
    ...cleared({ ...state, game: rewind(game, index) }),
    past: null,
    future: null,
    correction: { whole: { game, past, future }, index, later: game.log.slice(index + 1) },
  };
}

/** Puts the later entries back, and stops at one that no longer fits. With none left the correction is one step. */
export function resume(state: StoreState, drop = 0): StoreState {
  const { correction, serial } = state;
  if (!correction) return state;
  const later = correction.later.slice(drop);
  let { game } = state;
  for (const [index, entry] of later.entries()) {
    const fitted = refit(game, entry);
    if (!fitted) {
      const stuck = { ...correction, later: later.slice(index), isStuck: true };
      return { ...cleared({ ...state, game }), past: null, future: null, correction: stuck };
    }
    game = append(game, fitted);
  }
  const { whole } = correction;
  return {
    ...(game === state.game ? state : cleared({ ...state, game })),
    past: leaveOn(whole.past, { game: whole.game, serial }, game),
    future: null,
    correction: undefined,
    revision: state.revision + 1,
  };
}
