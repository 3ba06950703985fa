import type { Runner } from '../../model/bases.js';
import type { Outcome } from '../../model/outcome.js';

/** One player, or several. `others` are the runners that nothing else names, and `everyone` takes in a safe batter. */
export type Who = Runner | 'lead' | 'trail' | 'runners' | 'others' | 'everyone';

/** What a player does. With neither `gain` nor `to`, he makes for his next base, or as far as a hit takes him. */
export interface Fate {
  gain?: number;
  to?: number;
  /** Bases beyond what a hit gives him. */
  extra?: number;
  out?: boolean;
  /** Without a force, he holds. */
  ifForced?: boolean;
  /** The word was "safe", which is said of a play on him. */
  isSafe?: boolean;
  event?: Outcome['event'];
}

export interface Order extends Fate {
  who: Who;
}

/** What a result's name says. Anything that the cell says of a player comes before it. */
export interface Result extends Pick<
  Outcome,
  'ball' | 'fielder' | 'covering' | 'error' | 'event' | 'hitBases'
> {
  batter?: Fate;
  /** The bases that an error gives a batter of whom nothing else is said. */
  errorBases?: number;
  /** How many runners are out, counted from first base. */
  runnersOut?: number;
  implied?: Order[];
}

/** All that a row says, before the runners are known. */
export interface Reading extends Result {
  orders: Order[];
  /** The ball, if the batter turns out to have hit one and nothing names it. */
  usualBall?: Outcome['ball'];
  /** The table is about batted balls, so a runner who is out was not stealing. */
  isBatted?: boolean;
  /** The hit is in a Batter column, where runners go only as their own columns say. */
  movesOnlyNamed?: boolean;
}

export const isOnePlayer = (who: Who): boolean =>
  typeof who === 'number' || who === 'lead' || who === 'trail';
