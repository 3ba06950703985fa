import type { Situation } from '../../core/model/bases.js';
import type { HouseChart } from '../../core/model/house-chart.js';
import type { Inputs } from '../../core/model/inputs.js';
import type { ChartId, Play, GameRuleset } from '../../core/model/play.js';
import type { GameInfo } from './info.js';
import type { Edit, Happening, PlayerChange } from './log.js';
import { UNNAMED_TEAMS, type SideName, type Teams } from './teams.js';

// A game as pages and programs are given it. None of this is kept: it is worked out from the record.

/** The inning, the score, the runners and the outs. */
export interface Scene extends Situation {
  inning: number;
  half: 'top' | 'bottom';
  /** Runs in each inning begun. */
  score: { away: number[]; home: number[] };
  over: boolean;
  /** The length of the game, when it is not nine. */
  innings?: number;
}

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
export interface Position extends Scene, BattingSide {
  ruleset: GameRuleset;
  /** The side in the field, as it will next come to bat. */
  waiting: BattingSide;
  /** The optional charts that are switched off. */
  without: ChartId[];
}

export type LogEntry = (Exclude<Happening, PlayerChange> | (PlayerChange & { result: Edit })) & {
  before: Position;
  /** Who was up, and who was pitching. Games of versions 1 and 2 do not say. */
  batter?: string;
  pitcher?: string;
};

/** The user's own judgement of a pitcher's earned runs, or of who won. */
export interface Overrule {
  side: SideName;
  pitcher: string;
  er?: number;
  win?: boolean;
}

export interface PublishedGame extends Position {
  log: readonly LogEntry[];
  /** The starters and reserves, with their ratings. The log says who has come in. */
  teams: Teams;
  /** The house charts on the keypad. */
  houseCharts: readonly HouseChart[];
  /** The user's own judgements of earned runs and the win. */
  overrules: readonly Overrule[];
  info?: GameInfo;
}

/** A game as a page sees it. */
export interface GameState extends PublishedGame {
  /** The play being entered. */
  pending: Play | null;
  /** What the diamond shows: the play or edit just made, or an example of a row. */
  last: LogEntry | null;
}

const NOBODY: BattingSide = { inputs: {}, batter: '', bunted: [] };

export const NEW_GAME: PublishedGame = {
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

export function positionOf(game: PublishedGame): Position {
  const {
    log: _log,
    teams: _teams,
    houseCharts: _houseCharts,
    overrules: _overrules,
    info: _info,
    ...position
  } = game;
  return position;
}
