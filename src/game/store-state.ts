import type { Call } from '../core/model/call.js';
import type { InputName, Inputs } from '../core/model/inputs.js';
import type { Play } from '../core/model/play.js';
import type { Rulings } from '../core/model/rulings.js';
import { deepFreeze } from '../core/model/values.js';
import { NEW_GAME, type GameState, type LogEntry, type Position } from './state.js';

/** Inputs and rulings that a page sets in advance. */
export interface Presets {
  inputs: Inputs;
  rulings: Partial<Rulings>;
}

/** What the page has set on a game, a reference or a lone element. */
export interface Setup {
  /** What a new game starts from. */
  opening: Pick<Position, 'ruleset' | 'bases' | 'outs'>;
  /** Whether each play starts where the last one ended. */
  carries: boolean;
  /** Whether its elements are only pictures. */
  locked: boolean;
  presets: Presets;
  /** Whether its charts do without sample values. */
  asksRatings?: boolean;
  /** Empty when the dice are not to be repeatable. */
  seed: string;
  /** Where play links point, if the page says. */
  linkBase?: string;
}

/** A chart that is ready to be played. */
export interface Seat {
  id: string;
  /** What a play names as its chart. */
  source: Play['chart'];
  presets: Presets;
  /** Whether it offers no controls. */
  frozen: boolean;
  /** Whether, outside a game, a rating or card that nobody has given takes its sample value. */
  usesSamples?: boolean;
  /** The presets that the reader has replaced with a value of his own. */
  overridden?: readonly InputName[];
}

/** The play being entered. */
export interface Draft {
  /** The id of its seat. */
  owner: string;
  typed: Inputs;
  /** Whether the dice left blank are ours to throw. */
  rolling: boolean;
}

/** The games that undo or redo leads to, nearest first. Each holds only where its log differs from the last. */
export type Trail = {
  /** Its log is what follows the shared entries. */
  game: GameState;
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

/** A game that has been put by. */
export interface ShelvedGame {
  /** Made from the text, so that one game is never there twice. */
  id: string;
  /** The higher, the later it was put there. */
  order: number;
  /** When it was stored there, in milliseconds; 0 if that cannot be read. */
  shelvedAt?: number;
  title: string;
  text: string;
}

/** All that a store holds. It is plain data, so elements from separate scripts can share it. */
export interface StoreState {
  /** What pages see. */
  game: GameState;
  setup: Setup;
  /** Whether `setup` has come from the page yet. */
  isSetUp: boolean;
  /** Whether the reader has set the runners or the outs. */
  isSituated: boolean;
  seats: readonly Seat[];
  draft: Draft | null;
  /** The id of the seat touched last. */
  touched: string | null;
  /** Whether `game.last` is only an example of a row. */
  isPreview: boolean;
  /** How `game.last` is announced and drawn, when it is a play. */
  call: Call | null;
  /** The runners' names by base, for the elements that do not read the log. */
  runners?: readonly (string | undefined)[];
  /** How far the seed's numbers have been used. */
  drawn: number;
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

export const NO_PRESETS: Presets = { inputs: {}, rulings: {} };

export const DEFAULT_SETUP: Setup = {
  opening: { ruleset: 'payoff', bases: '---', outs: 0 },
  carries: false,
  locked: false,
  presets: NO_PRESETS,
  seed: '',
};

export const INITIAL_STATE: StoreState = deepFreeze({
  game: NEW_GAME,
  setup: DEFAULT_SETUP,
  isSetUp: false,
  isSituated: false,
  seats: [],
  draft: null,
  touched: null,
  isPreview: false,
  call: null,
  drawn: 0,
  past: null,
  future: null,
  serial: 0,
  shelf: [],
  revision: 0,
});
