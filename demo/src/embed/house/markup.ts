import type { HouseChart, HouseTable } from 'smallball/core';
import { htmlLines, type PrintoutTable } from 'smallball/sheet';
import { blockTag, type Attributes } from '../html.js';

// <house-chart> reads back what these write, so together they must say all that the chart does, and no more.

const asWritten = ({ name, dice, columns, rows, notes = [] }: HouseTable): PrintoutTable => ({
  title: dice ? `${name} (${dice})` : name,
  header: columns,
  rows,
  notes,
});

/** The author's own tables, each under its name and its dice. */
export const houseTables = (chart: HouseChart): PrintoutTable[] =>
  [chart, ...(chart.onward ?? [])].map(asWritten);

/** The key, which the element reads and no reader sees. */
export function keyLines(chart?: HouseChart): string[] {
  if (!chart?.key) return [];
  const tables = [{ title: 'Key', header: ['Key', 'Plays as'], rows: chart.key, notes: [] }];
  return blockTag('div', htmlLines({ tables }), { hidden: true });
}

/** The name is left to the table's caption, where no editor can take its quotes for a shortcode's. */
export const houseAttributes = ({
  game,
  kind,
  dice,
  allowedBases,
  maxOuts,
  replaces,
}: HouseChart): Attributes => ({
  game,
  kind,
  dice,
  'allowed-bases': allowedBases?.join(' '),
  'max-outs': maxOuts,
  replaces,
});
