import type { Bases, Outs } from './bases.js';
import type { DiceName } from './dice.js';

export const MAX_ROWS = 1000;
export const MAX_BYTES = 256 * 1024;

/** The columns that a house chart can have, in the order it keeps them. The four players' are 1 to 4. */
export const COLUMNS = [
  'Roll',
  'Batter',
  'Runner on 1st',
  'Runner on 2nd',
  'Runner on 3rd',
  'Ball',
  'Note',
] as const;
type ColumnName = (typeof COLUMNS)[number];

/** A chart that an author wrote, as plain JSON. */
export interface HouseChart {
  version: 1;
  name: string;
  dice: DiceName;
  /** Any bases when absent. */
  allowedBases?: Bases[];
  /** Any outs when absent. */
  maxOuts?: Outs;
  replaces?: 'classic/hit-and-run';
  columns: ColumnName[];
  /** One cell for each column, in its standard spelling. */
  rows: string[][];
}

/** What a table's cells do not say. */
export interface HouseOptions {
  name?: string;
  /** Inferred from the rolls when absent. */
  dice?: string;
  /** A list, or text such as `1-- 12-`. */
  allowedBases?: string | readonly string[];
  maxOuts?: number | string;
  replaces?: string;
}
