import type { Bases } from './bases.js';

/** For the rest of the inning. Each list has three figures: with 0, 1 and 2 out. */
export interface Expectancy {
  /** The mean number of runs. */
  expectedRuns: readonly number[];
  /** The chance of at least one run, from 0 to 1. */
  scoreChance: readonly number[];
}

/** A league's run expectancy: what swinging away brings, from each way to occupy the bases. */
export type Baseline = Record<Bases, Expectancy>;

/** A baseline whose author may have counted only the runs. */
export type RunsBaseline = Record<Bases, Pick<Expectancy, 'expectedRuns'> & Partial<Expectancy>>;

/** What a play's worth can be counted in. */
export const MEASURES = ['runs', 'score-chance'] as const;
export type Measure = (typeof MEASURES)[number];
