import type { Situation } from '../core/model/bases.js';
import type { ChartId } from '../core/model/play.js';
import type { FinishedPlay } from './actions.js';
import { advance } from './advance.js';
import { moveRunner, setSituation } from './edits.js';
import { adopt, canUndo, commit, redo, show, undo } from './history.js';
import { playEntry, reduceAlone, type Reducer } from './reducer.js';
import { setUp } from './setup.js';
import { NEW_GAME, positionOf, type Edit, type LogEntry } from './state.js';
import type { StoreState } from './store-state.js';

/** Logs a play or an edit, and goes on from where it ended. */
const append = (state: StoreState, entry: LogEntry): StoreState =>
  commit(state, { ...advance(entry), log: [...state.game.log, entry], last: entry });

const appendEdit = (state: StoreState, result: Edit): StoreState =>
  append(state, { type: 'edit', before: positionOf(state.game), result });

/** In a game this is an edit for the log. */
function situate(state: StoreState, change: Partial<Situation>): StoreState {
  const { game, setup } = state;
  if (!setup.carries) return commit(state, change);
  const { bases = game.bases, outs = game.outs } = change;
  if (game.over || (bases === game.bases && outs === game.outs)) return state;
  return appendEdit(state, setSituation(game, { bases, outs }));
}

/** A play that was made at no seat, and may name another situation. */
function record(state: StoreState, finished: FinishedPlay): StoreState {
  const { bases, outs } = finished.play;
  const isElsewhere = bases !== state.game.bases || outs !== state.game.outs;
  const placed = { ...(isElsewhere ? situate(state, { bases, outs }) : state), touched: null };
  const entry = playEntry(placed, finished);
  const next = state.setup.carries ? append(placed, entry) : show(placed, { last: entry });
  return { ...next, call: finished.call ?? null };
}

/** The play being entered goes on, since a name is often given in the middle of one. */
function nameBatter(state: StoreState, batter: string): StoreState {
  const { draft, game } = state;
  return { ...commit(state, { batter, pending: game.pending }), draft };
}

function switchChart(state: StoreState, id: ChartId, isOn: boolean): StoreState {
  const others = state.game.without.filter((other) => other !== id);
  return commit(state, { without: isOn ? others : [...others, id] });
}

/** Makes every change to a game: what concerns its log and history here, and the rest as `reduceAlone` does. */
export const reduceGame: Reducer = (state, action) => {
  switch (action.type) {
    case 'set-up':
      return setUp(state, action.setup, situate);
    case 'enter':
      if (!action.finished || !state.setup.carries) return reduceAlone(state, action);
      return { ...record(state, action.finished), touched: action.draft.owner };
    case 'record':
      return record(state, action.finished);
    case 'situate':
      return situate(state, action.situation);
    case 'move-runner':
      return appendEdit(state, moveRunner(state.game, action.from, action.to));
    case 'name-batter':
      return nameBatter(state, action.name);
    case 'switch-chart':
      return switchChart(state, action.id, action.isOn);
    case 'undo':
      return undo(state);
    case 'redo':
      return redo(state);
    case 'reset':
      return {
        ...commit(state, { ...NEW_GAME, without: state.game.without, ...state.setup.opening }),
        drawn: 0,
      };
    case 'open':
      if (canUndo(state)) return commit(state, action.game);
      return { ...adopt(state, action.game), revision: state.revision + 1 };
    default:
      return reduceAlone(state, action);
  }
};
