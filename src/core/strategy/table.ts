import { nameGame } from '../text/games.js';
import { describeBases } from '../text/situation.js';
import { capitalize } from '../text/words.js';
import type { Grid } from './grid.js';
import { caveatsOf, keyOf, nameColumn, nameRating, notesOf, summaryOf, titleOf, writeGain } from './words.js';

/** When a play pays, as plain cells. */
export interface StrategyTable {
  title: string;
  /** One sentence of what the table shows. */
  summary: string;
  /** What the figures are. */
  key: string;
  header: string[];
  /** The bases, the outs, and a gain or a loss for each further heading. */
  rows: string[][];
  /** What the figures rest on, with the baseline's credit. */
  notes: string[];
}

export function tableOf(grid: Grid): StrategyTable {
  const { chart, measure, rating, columns, rows } = grid;
  return {
    title: `${titleOf(grid)} (${nameGame(chart)})`,
    summary: summaryOf(grid),
    key: `${keyOf(grid)} It pays where there is a plus.${rating ? ` Across the top: ${nameRating(grid)}.` : ''}`,
    header: [
      'Bases',
      'Outs',
      ...columns.map((column) => capitalize(nameColumn(grid, column)) || nameRating(grid)),
    ],
    rows: rows.map(({ bases, outs, gains }) => [
      capitalize(describeBases(bases)),
      `${outs}`,
      ...gains.map((gain) => writeGain(gain, measure)),
    ]),
    notes: [...caveatsOf(grid), ...notesOf(grid)],
  };
}
