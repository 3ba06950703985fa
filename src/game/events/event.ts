import type { Base, Runner } from '../../core/model/bases.js';
import type { Effect, Move, Scoring } from '../../core/model/play.js';
import type { Fielder } from '../players/teams.js';

/** Each result that a batter can have, with the scorer's code for it. */
export const RESULT_CODES = {
  single: '1B',
  double: '2B',
  triple: '3B',
  'home-run': 'HR',
  walk: 'BB',
  'hit-by-pitch': 'HBP',
  interference: 'CI',
  strikeout: 'K',
  out: 'OUT',
  error: 'E',
  'fielders-choice': 'FC',
  'sacrifice-bunt': 'SH',
  'sacrifice-fly': 'SF',
} as const;
export type BatterResult = keyof typeof RESULT_CODES;
export type ResultCode = (typeof RESULT_CODES)[BatterResult];

export const HITS = ['single', 'double', 'triple', 'home-run'] as const;

/** The bases that a hit is worth, and 0 for any other result. */
export const basesOfResult = (result?: BatterResult): number => HITS.findIndex((hit) => hit === result) + 1;

export const CAUSES = ['steal', 'error', 'wild-pitch', 'passed-ball', 'balk', 'pickoff'] as const;
export type Cause = (typeof CAUSES)[number];

export interface EventMove {
  /** 0 is the batter. */
  from: Runner;
  /** Where he ended or was put out; 4 is home. */
  to: Exclude<Base, 0>;
  out?: boolean;
  how?: 'force' | 'tag';
  cause?: Cause;
}

/** A play told by where everyone ended. */
export interface GameEvent {
  /** Absent when he is still up. */
  batter?: BatterResult;
  /** Those put out come first, in order. A runner who is not listed holds. */
  moves: EventMove[];
  /** The fielders charged with an error. */
  errors?: Fielder[];
  /** Who fielded the ball. */
  fielder?: Fielder;
}

export type CausedMove = Move & { cause?: Cause };

export interface EventResult extends Effect {
  moves: CausedMove[];
  scoring: Omit<Scoring, 'result'> & { result: ResultCode | null };
  summary: string;
}
