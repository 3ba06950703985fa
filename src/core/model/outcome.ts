import { BATTER, isForced, type Runner } from './bases.js';
import type { Inputs } from './inputs.js';
import type { Effect, Move } from './play.js';

/** Bases gained or tried for by the batter and the runners on first, second and third. */
export type Gains = readonly number[];

/** All that a chart says: who is out and who moves. The third out, runs and scoring follow from it. */
export interface Outcome {
  /** `bunt` is a bunt on the ground; `fly` is to the outfield. */
  ball?:
    | 'bunt'
    | 'ground'
    | 'fly'
    | 'pop'
    | 'line'
    | 'miss'
    | 'strikeout'
    | 'walk'
    | 'hit-by-pitch'
    | 'interference';
  /** A batter who gains nothing and is not out is still up. A runner who is out and gains nothing is doubled off. */
  gains: Gains;
  /** In order. */
  out: readonly Runner[];
  hit?: boolean;
  /** What a hit is scored as, where the batter may have run further than that. */
  hitBases?: number;
  /** What set the runners going, other than the batter. */
  event?: 'steal' | 'pickoff' | 'wild-pitch' | 'passed-ball' | 'balk';
  error?: boolean;
  fielder?: number;
  /** Who takes the throw at each base, where that is not left to custom. */
  covering?: Partial<Record<number, number>>;
  carry?: Inputs;
  injury?: 'runner' | 'catcher';
  /** The batter was bunting, though `ball` is scored as something else. */
  tactic?: 'bunt';
  isSqueeze?: boolean;
  /** An author's words, which open the summary. */
  phrase?: string;
  /** His words again, where nothing happens that we could name. */
  headline?: string;
  /** The phrase is all that is known, so nobody moves and nothing is scored. */
  isText?: boolean;
}

/** An outcome once the rules of baseball have been applied to it. */
export interface Settled extends Effect {
  /** The outs that were made, in order. */
  putOuts: Move[];
  /** Runners whose run counted. */
  scorers: Runner[];
  /** How many crossed the plate in vain. */
  cancelled: number;
}

export const gainOf = ({ gains }: Outcome, player: Runner): number => gains[player] ?? 0;

export const basesOfHit = (outcome: Outcome): number => outcome.hitBases ?? gainOf(outcome, BATTER);

export const hasAdvance = (moves: readonly Move[]): boolean =>
  moves.some(({ from, to, out }) => from !== BATTER && to > from && !out);

export const UP_ONE: Gains = [1, 1, 1, 1];
/** The batter runs to first and the runners stay. */
export const HOLD: Gains = [1, 0, 0, 0];

/** Nobody leaves his base, or the batter's box. */
export const STILL: Gains = [0, 0, 0, 0];

/** A batted ball: who fields it, who is out, and how far everyone goes. */
export const batted = (
  ball: Outcome['ball'],
  fielder: number | undefined,
  out: Outcome['out'],
  gains = UP_ONE,
): Outcome => ({ ball, fielder, out, gains });

export const hit = (bases: number, runnersGain = bases): Outcome => ({
  hit: true,
  out: [],
  gains: [bases, runnersGain, runnersGain, runnersGain],
});

export const walk = (runners: readonly Runner[]): Outcome => ({
  ball: 'walk',
  out: [],
  gains: [
    1,
    ...([1, 2, 3] as const).map((from) => Number(runners.includes(from) && isForced(from, runners))),
  ],
});
