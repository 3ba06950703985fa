import type { Situation } from '../core/model/bases.js';
import type { HouseChart } from '../core/model/house-chart.js';
import type { Inputs } from '../core/model/inputs.js';
import type { ChartId, Done, Effect, Play, Ruleset } from '../core/model/play.js';
import type { EventResult, GameEvent } from './events/event.js';
import { UNNAMED_TEAMS, type SideName, type Substitution, type Teams } from './players/teams.js';

/** What is known while one side bats: its batter and runners, and the fielders it faces. */
export interface BattingSide {
  /** Ratings and conditions. */
  inputs: Inputs;
  /** The batter's name, or ''. */
  batter: string;
  /** The players who have tried their bunt for a hit, in lower case. */
  bunted: string[];
}

/** Where a game stands. */
export interface Position extends Situation, BattingSide {
  ruleset: Ruleset;
  inning: number;
  half: 'top' | 'bottom';
  /** Runs in each inning begun. */
  score: { away: number[]; home: number[] };
  over: boolean;
  /** The side in the field, as it will next come to bat. */
  waiting: BattingSide;
  /** The optional charts that are switched off. */
  without: ChartId[];
  /** The length of the game, when it is not nine. */
  innings?: number;
}

/** A change made by hand, such as setting the outs. */
export interface Edit extends Effect {
  summary: string;
}

export interface PlayEntry {
  type: 'play';
  before: Position;
  play: Play;
  /** Where everyone ended, when the user has added to what the chart said. */
  event?: GameEvent;
  result: Done;
}

export interface EventEntry {
  type: 'event';
  before: Position;
  play?: never;
  event: GameEvent;
  result: EventResult;
}

export type LogEntry =
  | PlayEntry
  | EventEntry
  | { type: 'edit'; before: Position; play?: never; result: Edit }
  | { type: 'substitute'; before: Position; play?: never; substitute: Substitution; result: Edit };

/** The user's own judgement of a pitcher's earned runs, or of who won. */
export interface Overrule {
  side: SideName;
  pitcher: string;
  er?: number;
  win?: boolean;
}

export interface GameRecord extends Position {
  log: readonly LogEntry[];
  /** The starters and reserves, with their ratings. The log says who has come in. */
  teams: Teams;
  /** The house charts on the keypad. */
  houseCharts: readonly HouseChart[];
  /** The user's own judgements of earned runs and the win. */
  overrules: readonly Overrule[];
}

/** A game as a page sees it. */
export interface GameState extends GameRecord {
  /** The play being entered. */
  pending: Play | null;
  /** What the diamond shows: the play or edit just made, or an example of a row. */
  last: LogEntry | null;
}

const NOBODY: BattingSide = { inputs: {}, batter: '', bunted: [] };

export const NEW_GAME: GameRecord = {
  ruleset: 'payoff',
  bases: '---',
  outs: 0,
  inning: 1,
  half: 'top',
  score: { away: [0], home: [] },
  over: false,
  ...NOBODY,
  waiting: NOBODY,
  without: [],
  log: [],
  teams: UNNAMED_TEAMS,
  houseCharts: [],
  overrules: [],
};

export function positionOf(game: GameRecord): Position {
  const { log: _log, teams: _teams, houseCharts: _houseCharts, overrules: _overrules, ...position } = game;
  return position;
}
