import type { HouseChart } from '../core/model/house-chart.js';
import type { ChartId } from '../core/model/play.js';
import type { Change } from '../situation/changes.js';
import type { FinishedPlay } from '../situation/state.js';
import type { Amendment } from './events/amend.js';
import type { GameEvent } from './events/event.js';
import type { Role } from './players/roster.js';
import type { Player, SideName, Slot, Team } from './players/teams.js';
import type { ShelvedGame } from './saving/shelved-game.js';
import type { GameRecord, Overrule } from './state.js';

/** Every change to a game's store. `dismiss` leaves a reopened entry as it was. */
export type GameChange =
  | Change
  | { type: 'record'; finished: FinishedPlay }
  | { type: 'event'; event: GameEvent }
  | { type: 'amend'; amendment: Amendment }
  | { type: 'substitute'; side: SideName; slot?: Slot; player: Player }
  | { type: 'set-team'; side: SideName; team: Team }
  | { type: 'swap-teams' }
  | { type: 'edit-player'; side: SideName; role: Role; name: string; player: Player }
  | { type: 'overrule'; overrule: Overrule }
  | { type: 'set-house-charts'; charts: readonly HouseChart[] }
  | { type: 'switch-chart'; id: ChartId; isOn: boolean }
  | { type: 'redo' }
  /** Puts the entries after a correction back as far as they fit, after dropping so many of them. */
  | { type: 'resume'; drop?: number }
  // Other games. The one under way goes on the shelf, as it does on `reset`.
  | { type: 'open'; game: GameRecord; shelfId?: string }
  | { type: 'shelve'; game: GameRecord }
  | { type: 'discard'; id: string }
  | { type: 'restore-shelf'; shelf: readonly ShelvedGame[] }
  | { type: 'doubt-storage' }
  /** The game as it is stored, which needs no saving. */
  | { type: 'restore'; game: GameRecord };
