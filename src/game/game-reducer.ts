import { cleared } from '../situation/setting-up.js';
import { hasBunted } from './advance.js';
import { changeGame } from './changes.js';
import { cancelCorrection, reopen, resume } from './correction.js';
import { adopt } from './commit.js';
import type { GameChange } from './game-change.js';
import { lineupsOf } from './players/lineups.js';
import { withCurrentPlayers } from './players/ratings.js';
import { teamsForNextGame } from './players/roster.js';
import { exchangeOnShelf, shelve } from './saving/shelf.js';
import { NEW_GAME, type GameRecord } from './state.js';
import type { StoreState } from './store-state.js';
import { asStep, canUndo, redo, undo } from './undo.js';

/** The next game is between the same teams, on the same charts. */
function nextGame({ game, setup }: StoreState): GameRecord {
  const { without, houseCharts, teams } = game;
  return withCurrentPlayers({
    ...NEW_GAME,
    ...setup.opening,
    without,
    houseCharts,
    teams: teamsForNextGame(teams),
  });
}

/** A reference has no history, and a game that was opened over nothing has nothing to go back to. */
function replaceGame(state: StoreState, game: GameRecord, isStep: boolean): StoreState {
  const revision = state.revision + 1;
  const next = { ...adopt(state, game), serial: revision, revision };
  return isStep && state.setup.scope === 'game' ? asStep(state, next) : next;
}

/** Undo takes back a whole play: the ratings typed for it, and what its runners went on to do. */
function isPartOfLastStep({ past, game }: StoreState, action: GameChange): boolean {
  if (action.type === 'amend') return past?.shared === game.log.length - 1;
  const isOfPlay = action.type === 'enter' || (action.type === 'remember' && action.owner !== undefined);
  return isOfPlay && past?.awaitsPlay === true;
}

function change(state: StoreState, action: GameChange): StoreState {
  const changed = changeGame(state, action);
  if (changed.revision === state.revision || state.setup.scope !== 'game') return changed;
  const next = asStep(state, changed, isPartOfLastStep(state, action));
  if (action.type === 'remember' && action.owner)
    return { ...next, past: next.past && { ...next.past, awaitsPlay: true } };
  // A correction of the last play has nothing to put back, so it is done as soon as that is entered.
  const isCorrected = next.correction?.later.length === 0 && next.game.log.length > state.game.log.length;
  return isCorrected ? resume(next) : next;
}

function changeWithHistory(state: StoreState, action: GameChange): StoreState {
  switch (action.type) {
    case 'undo':
      return state.correction && !state.past ? cancelCorrection(state) : exchangeOnShelf(state, undo(state));
    case 'redo':
      return exchangeOnShelf(state, redo(state));
    case 'reopen':
      return reopen(state, action.index);
    case 'resume':
      return resume(state, action.drop);
    case 'dismiss':
      return cleared(cancelCorrection(state));
    case 'reset': {
      const whole = cancelCorrection(state);
      return exchangeOnShelf(whole, { ...replaceGame(whole, nextGame(whole), true), drawn: 0 });
    }
    case 'open': {
      const whole = cancelCorrection(state);
      return exchangeOnShelf(whole, replaceGame(whole, action.game, canUndo(whole)), action.shelfId);
    }
    case 'restore':
      return adopt(state, action.game);
    case 'shelve':
      return { ...state, shelf: shelve(state.shelf, action.game), revision: state.revision + 1 };
    case 'discard': {
      const shelf = state.shelf.filter(({ id }) => id !== action.id);
      return { ...state, shelf, discarded: action.id, revision: state.revision + 1 };
    }
    case 'restore-shelf':
      return { ...state, shelf: action.shelf };
    case 'doubt-storage':
      return { ...state, mayLoseStorage: true };
    default:
      return change(state, action);
  }
}

/** Gives a store the situation that its game has come to. */
export function situated(state: StoreState): StoreState {
  const { game } = state;
  const { ruleset, bases, outs, inputs, over, without } = game;
  const facts = hasBunted(game) ? { buntedForHit: true } : {};
  return {
    ...state,
    ruleset,
    bases,
    outs,
    inputs,
    over,
    without,
    facts,
    runners: [...lineupsOf(game).runners],
  };
}

/** Makes every change to a game, to its history and to its shelf. */
export function reduceGame(state: StoreState, action: GameChange): StoreState {
  const next = changeWithHistory(state, action);
  return next.game === state.game ? next : situated(next);
}
