import type { Base, Runner, Situation } from '../core/model/bases.js';
import type { Call } from '../core/model/call.js';
import type { InputName, InputValue } from '../core/model/inputs.js';
import type { ChartId, Done, Play } from '../core/model/play.js';
import type { GameState } from './state.js';
import type { Draft, Seat, Setup } from './store-state.js';

export interface FinishedPlay {
  play: Play;
  result: Done;
  /** Absent for a play that has been read back from a log. */
  call?: Call;
}

/** Every change to a store. An action brings its result with it, so the reducer needs no chart. */
export type Action =
  // What the page does.
  | { type: 'set-up'; setup: Setup }
  | { type: 'seat'; seat: Seat }
  | { type: 'leave'; id: string }
  // Entering a play.
  | { type: 'enter'; draft: Draft; pending: Play; finished?: FinishedPlay }
  | { type: 'preview'; owner: string; example?: FinishedPlay }
  | { type: 'dismiss' }
  | { type: 'draw'; count: number }
  | { type: 'remember'; name: InputName; value?: InputValue; owner?: string }
  // Keeping the game.
  | { type: 'record'; finished: FinishedPlay }
  | { type: 'situate'; situation: Partial<Situation> }
  | { type: 'move-runner'; from: Runner; to?: Base }
  | { type: 'name-batter'; name: string }
  | { type: 'switch-chart'; id: ChartId; isOn: boolean }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'reset' }
  /** A game that the user opened. If one was under way, undo brings it back. */
  | { type: 'open'; game: GameState }
  /** The game as it is stored, which needs no saving. */
  | { type: 'restore'; game: GameState };
