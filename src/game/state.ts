import type { Situation } from '../core/model/bases.js';
import type { Inputs } from '../core/model/inputs.js';
import type { ChartId, Done, Effect, Play, Ruleset } from '../core/model/play.js';

/** What is known while one side bats: its batter and runners, and the fielders it faces. */
export interface Side {
  /** Ratings and conditions. */
  inputs: Inputs;
  /** The batter's name, or ''. */
  batter: string;
  /** The players who have tried their bunt for a hit, in lower case. */
  bunted: string[];
}

/** Where a game stands. */
export interface Position extends Situation, Side {
  ruleset: Ruleset;
  inning: number;
  half: 'top' | 'bottom';
  /** Runs in each inning begun. */
  score: { away: number[]; home: number[] };
  over: boolean;
  /** The side in the field, as it will next come to bat. */
  waiting: Side;
  /** The optional charts that are switched off. */
  without: ChartId[];
}

/** A change made by hand, such as a steal. */
export interface Edit extends Effect {
  summary: string;
}

export type LogEntry = { before: Position } & (
  { type: 'play'; play: Play; result: Done } | { type: 'edit'; play?: never; result: Edit }
);

export interface GameState extends Position {
  log: readonly LogEntry[];
  /** The play being entered. */
  pending: Play | null;
  /** What the diamond shows: the play or edit just made, or a row's preview. */
  last: LogEntry | null;
}

const NOBODY: Side = { inputs: {}, batter: '', bunted: [] };

export const NEW_GAME: GameState = {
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
  pending: null,
  last: null,
};

export const positionOf = ({ log: _log, pending: _pending, last: _last, ...position }: GameState): Position =>
  position;
