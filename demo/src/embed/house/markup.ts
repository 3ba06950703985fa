import type { HouseChart } from 'smallball/core';
import type { Attributes } from '../html.js';
import type { Table } from '../printout.js';

// <house-chart> reads back what these two write, so together they must say all that the chart does.

/** The author's own columns, under the chart's name. */
export const houseTables = ({ name, dice, columns, rows }: HouseChart): Table[] => [
  { title: name, key: `Roll ${dice}.`, header: columns, rows, notes: [] },
];

/** The name is left to the table's caption, where no editor can take its quotes for a shortcode's. */
export const houseAttributes = ({ dice, allowedBases, maxOuts, replaces }: HouseChart): Attributes => ({
  dice,
  'allowed-bases': allowedBases?.join(' '),
  'max-outs': maxOuts,
  replaces,
});
