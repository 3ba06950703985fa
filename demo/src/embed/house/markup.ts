import type { HouseChart, HouseTable } from 'smallball/core';
import type { PrintoutTable } from 'smallball/sheet';
import type { Attributes } from '../html.js';

// <house-chart> reads back what these two write, so together they must say all that the chart does, and no more.

const asWritten = ({ name, dice, columns, rows, notes = [] }: HouseTable): PrintoutTable => ({
  title: dice ? `${name} (${dice})` : name,
  header: columns,
  rows,
  notes,
});

/** The author's own tables, each under its name and its dice. */
export const houseTables = (chart: HouseChart): PrintoutTable[] =>
  [chart, ...(chart.onward ?? [])].map(asWritten);

/** The name is left to the table's caption, where no editor can take its quotes for a shortcode's. */
export const houseAttributes = ({ game, dice, allowedBases, maxOuts, replaces }: HouseChart): Attributes => ({
  game,
  dice,
  'allowed-bases': allowedBases?.join(' '),
  'max-outs': maxOuts,
  replaces,
});
