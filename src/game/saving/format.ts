import type { HouseChart } from '../../core/model/house-chart.js';
import { invalid, type Invalid } from '../../core/model/invalid.js';
import type { Play } from '../../core/model/play.js';
import type { Teams } from '../players/teams.js';
import {
  positionOf,
  type GameRecord,
  type LogEntry,
  type Overrule,
  type PlayEntry,
  type Position,
} from '../state.js';
import { houseChartsOf } from './house-charts.js';

export const VERSION = 2;
export const MAX_FILE_BYTES = 5 * 1024 * 1024;

/** An entry as it is saved. A play on a house chart names it by its index in the game's `charts`. */
export type SavedEntry =
  | Exclude<LogEntry, PlayEntry>
  | (Omit<PlayEntry, 'play'> & { play: Omit<Play, 'chart'> & { chart: Play['chart'] | { house: number } } });

/** A game as it is stored and downloaded, in any version of the format. */
export interface SavedGame {
  version: 1 | 2;
  position: Position;
  log: readonly SavedEntry[];
}

/** A game in the saved format of today. */
export interface Game extends SavedGame {
  version: typeof VERSION;
  teams: Teams;
  /** Each house chart, once. */
  charts: readonly HouseChart[];
  /** The indexes of those on the keypad. */
  keypad: readonly number[];
  overrules: readonly Overrule[];
}

export function saveEntry(entry: LogEntry, charts: readonly HouseChart[]): SavedEntry {
  if (entry.type !== 'play' || typeof entry.play.chart === 'string') return entry;
  return { ...entry, play: { ...entry.play, chart: { house: charts.indexOf(entry.play.chart) } } };
}

export function saveAllButLog(game: GameRecord): Omit<Game, 'log'> {
  const { teams, houseCharts, overrules } = game;
  const charts = houseChartsOf(game);
  const keypad = houseCharts.map((chart) => charts.indexOf(chart));
  return { version: VERSION, position: positionOf(game), teams, charts, keypad, overrules };
}

export function saveGame(game: GameRecord): Game {
  const saved = saveAllButLog(game);
  return { ...saved, log: game.log.map((entry) => saveEntry(entry, saved.charts)) };
}

export const unreadable = (cause: string): Invalid => invalid('game', `This saved game ${cause}.`);

export const tooBig = (): Invalid => unreadable('is over 5 MB');

/** Text is measured in bytes only when its length leaves that in doubt. */
export const isTooBig = (text: string): boolean =>
  text.length > MAX_FILE_BYTES ||
  (text.length * 3 > MAX_FILE_BYTES && new TextEncoder().encode(text).length > MAX_FILE_BYTES);
