import type { InputName, InputValue } from '../core/model/inputs.js';
import type { Play } from '../core/model/play.js';
import { isSameJson, pickDefined } from '../core/model/values.js';
import type { FinishedPlay } from './actions.js';
import { adopt, commit, show } from './history.js';
import { leave, seat } from './setup.js';
import { reduceSituation, type Reducer } from './situation-reducer.js';
import { positionOf, type PlayEntry } from './state.js';
import type { Draft, Seat, StoreState } from './store-state.js';

/** Ratings and conditions outlast the pending play, and every chart of the store sees them. */
export function remember(state: StoreState, name: InputName, value?: InputValue, owner?: string): StoreState {
  const next = commit(state, { inputs: pickDefined({ ...state.game.inputs, [name]: value }) });
  if (state.setup.carries) return next;
  // Outside a game nothing ends a batter's turn, so the reader's value replaces the chart's preset.
  const override = (seat: Seat) => ({ ...seat, overridden: [...new Set(seat.overridden).add(name)] });
  return { ...next, seats: next.seats.map((seat) => (seat.id === owner ? override(seat) : seat)) };
}

export const playEntry = ({ game }: StoreState, { play, result }: FinishedPlay): PlayEntry => ({
  type: 'play',
  before: positionOf(game),
  play,
  result,
});

/** A finished play stays open to correction, so its draft is kept. */
function enter(state: StoreState, draft: Draft, pending: Play, finished?: FinishedPlay): StoreState {
  const last = finished ? playEntry(state, finished) : null;
  // The same entry again keeps the field from running the play twice.
  const shown = isSameJson(last, state.game.last) ? state.game.last : last;
  return {
    ...show(state, { pending, last: shown }),
    draft,
    touched: draft.owner,
    call: finished?.call ?? null,
  };
}

/** The changes of a store in which plays do not carry forward, as a lone chart's. `reduceGame` adds the log. */
export const reduceAlone: Reducer = (state, action) => {
  switch (action.type) {
    case 'seat':
      return seat(state, action.seat);
    case 'leave':
      return leave(state, action.id);
    case 'enter':
      return enter(state, action.draft, action.pending, action.finished);
    case 'preview': {
      const last = action.example ? playEntry(state, action.example) : null;
      return {
        ...show(state, { last }),
        touched: action.owner,
        isPreview: true,
        call: action.example?.call ?? null,
      };
    }
    case 'dismiss':
      return show(state);
    case 'draw':
      return { ...state, drawn: state.drawn + action.count };
    case 'remember':
      return remember(state, action.name, action.value, action.owner);
    case 'restore':
      return adopt(state, action.game);
    default:
      return reduceSituation(state, action);
  }
};
