import * as v from 'valibot';
import { range } from '../core/model/dice.js';
import type { Invalid } from '../core/model/invalid.js';
import { RULESETS, type Refused, type Ruleset } from '../core/model/play.js';
import { copyJson, deepFreeze } from '../core/model/values.js';
import { DEFAULT_SETUP } from '../situation/state.js';
import { plan, type Action } from './act.js';
import { INNINGS } from './advance.js';
import { boxScoreOf } from './box/box-score.js';
import type { BoxScore } from './box/lines.js';
import { reduceGame, situated } from './game-reducer.js';
import { withCurrentPlayers } from './players/ratings.js';
import type { Teams } from './players/teams.js';
import { encode } from './saving/encoded.js';
import { saveGame, type Game, type SavedGame } from './saving/format.js';
import { openGame } from './saving/saved-game.js';
import { among, readWith, TEAMS } from './schema.js';
import { NEW_GAME, type GameRecord } from './state.js';
import { INITIAL_STATE } from './store-state.js';

export interface GameOptions {
  /** `payoff` when absent. */
  ruleset?: Ruleset;
  /** Nine when absent. */
  innings?: number;
  teams?: Teams;
}

const OPTIONS = v.object(
  {
    ruleset: v.optional(among(RULESETS)),
    innings: v.optional(among(range(1, 99))),
    teams: v.optional(TEAMS),
  },
  'an object',
);

/** The games that were made here are frozen, so they need not be checked again. */
const states = new WeakMap<SavedGame, GameRecord>();

function publish(state: GameRecord): Game {
  const game = deepFreeze(saveGame(state));
  states.set(game, state);
  return game;
}

const stateOf = (game: SavedGame) => states.get(game) ?? openGame(game);

function stateOrThrow(game: SavedGame): GameRecord {
  const state = stateOf(game);
  if ('status' in state) throw new TypeError(state.message);
  return state;
}

/** A game before its first pitch. Options that cannot be used throw a `TypeError` that names them. */
export function newGame(options: GameOptions = {}): Game {
  const read = readWith(OPTIONS, options, 'options');
  if ('status' in read) throw new TypeError(read.message);
  const { innings = INNINGS, ...chosen } = copyJson(read.value);
  return publish(withCurrentPlayers({ ...NEW_GAME, ...chosen, ...(innings !== INNINGS && { innings }) }));
}

/** The game after an action, or why it was not taken. It never changes its arguments, and never throws. */
export function act(game: SavedGame, action: Action): { status: 'ok'; game: Game } | Refused | Invalid {
  const opened = stateOf(game);
  if ('status' in opened) return opened;
  const state = situated({ ...INITIAL_STATE, game: opened, setup: { ...DEFAULT_SETUP, scope: 'game' } });
  const changes = plan(state, action);
  return 'status' in changes
    ? changes
    : { status: 'ok', game: publish(changes.reduce(reduceGame, state).game) };
}

/** Reads a game of any format version, as a value or as JSON text, or what `encodeGame` wrote. */
export function readGame(source: unknown): { status: 'ok'; game: Game } | Invalid {
  const state = openGame(source);
  return 'status' in state ? state : { status: 'ok', game: publish(state) };
}

/** A game as short, versioned text that is safe in an attribute or an address. What is not a game throws. */
export const encodeGame = (game: SavedGame): string => encode(stateOrThrow(game));

/** The box score so far, worked out from the log. What is not a game throws. */
export const boxScore = (game: SavedGame): BoxScore => boxScoreOf(stateOrThrow(game));
