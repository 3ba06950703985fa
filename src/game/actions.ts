import type { Base, Runner, Situation } from '../core/model/bases.js';
import type { Call } from '../core/model/call.js';
import type { HouseChart } from '../core/model/house-chart.js';
import type { InputName, InputValue } from '../core/model/inputs.js';
import type { ChartId, Done, Play } from '../core/model/play.js';
import type { Amendment } from './events/amend.js';
import type { GameEvent } from './events/event.js';
import type { Role } from './players/roster.js';
import type { Player, SideName, Slot, Team } from './players/teams.js';
import type { GameState, Overrule } from './state.js';
import type { Draft, Seat, Setup, ShelvedGame } from './store-state.js';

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
  | { type: 'event'; event: GameEvent }
  | { type: 'amend'; amendment: Amendment }
  | { type: 'substitute'; side: SideName; slot?: Slot; player: Player }
  | { type: 'set-team'; side: SideName; team: Team }
  | { type: 'swap-teams' }
  | { type: 'edit-player'; side: SideName; role: Role; name: string; player: Player }
  | { type: 'overrule'; overrule: Overrule }
  | { type: 'set-house-charts'; charts: readonly HouseChart[] }
  | { type: 'switch-chart'; id: ChartId; isOn: boolean }
  | { type: 'undo' }
  | { type: 'redo' }
  // Correcting an entry, by default the last. `dismiss` leaves it as it was.
  | { type: 'reopen'; index?: number }
  /** Puts the later entries back as far as they fit, after dropping so many of them. */
  | { type: 'resume'; drop?: number }
  // Other games. The one under way goes on the shelf.
  | { type: 'reset' }
  | { type: 'open'; game: GameState; shelfId?: string }
  | { type: 'shelve'; game: GameState }
  | { type: 'discard'; id: string }
  | { type: 'restore-shelf'; shelf: readonly ShelvedGame[] }
  | { type: 'doubt-storage' }
  /** The game as it is stored, which needs no saving. */
  | { type: 'restore'; game: GameState };
