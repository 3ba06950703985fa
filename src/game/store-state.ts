import { NO_SITUATION, type SituationState } from '../situation/state.js';
import type { Store } from '../situation/store.js';
import type { GameChange } from './game-change.js';
import type { ShelvedGame } from './saving/shelved-game.js';
import { NEW_GAME, type GameRecord, type LogEntry } from './state.js';

/** The games that undo or redo leads to, nearest first. Each holds only where its log differs from the last. */
export type Trail = {
  /** Its log is what follows the shared entries. */
  game: GameRecord;
  shared: number;
  serial: number;
  /** Whether only ratings have been typed since, for a play still to come. */
  awaitsPlay?: boolean;
  rest: Trail;
} | null;

/** An earlier play that is being entered again. Until that is done, the game that counts is `whole`. */
export interface Correction {
  whole: Pick<StoreState, 'game' | 'past' | 'future'>;
  /** The index of the entry in the whole log. */
  index: number;
  /** The entries still to be put back. */
  later: readonly LogEntry[];
  /** Whether the first of them has been tried, and does not fit. */
  isStuck?: boolean;
}

/** All that a game's store holds. Its situation is the one that `game` has come to. */
export interface StoreState extends SituationState {
  game: GameRecord;
  past: Trail;
  future: Trail;
  correction?: Correction;
  /** Changes when another game takes this one's place. */
  serial: number;
  shelf: readonly ShelvedGame[];
  /** The id of the game last deleted from the shelf. */
  discarded?: string;
  /** Whether the browser was asked to keep the saved games, and would not promise to. */
  mayLoseStorage?: boolean;
  /** Counts the changes that are worth saving. */
  revision: number;
}

export type GameStore = Store<StoreState, GameChange>;

export const INITIAL_STATE: StoreState = {
  ...NO_SITUATION,
  game: NEW_GAME,
  past: null,
  future: null,
  serial: 0,
  shelf: [],
  revision: 0,
};
