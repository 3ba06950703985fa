import type { Chart } from '../model/chart.js';
import type { HouseChart, HouseOptions, HouseTable, UnreadCell } from '../model/house-chart.js';
import type { Invalid } from '../model/invalid.js';
import { findTables, type Cells, type WrittenTable } from './find-tables.js';
import { checkSize } from './limits.js';
import { Mistake, orInvalid } from './mistake.js';
import { readOptions } from './options.js';
import type { Table } from './table.js';
import { readTables, type Tables } from './tables.js';
import { toChart } from './to-chart.js';

export const VERSION = 2;

export interface ParsedChart {
  status: 'ok';
  chart: HouseChart;
  /** The results that are only text. */
  unread: UnreadCell[];
}

const cellsOf = ({ header, rows, notes }: WrittenTable) => ({
  columns: header.cells,
  rows: rows.map(({ cells }) => cells),
  ...(notes.length > 0 && { notes }),
});

function stored({ name, written, rows: [chooser] }: Table): HouseTable {
  return { name, ...(chooser.by === 'roll' && { dice: chooser.dice.name }), ...cellsOf(written) };
}

/** The one way from written tables to a chart, whether they come from a file, a page or JSON. */
export function understand(
  written: WrittenTable[],
  options: HouseOptions,
): { json: HouseChart; tables: Tables; chart: Chart } {
  checkSize(written.map(cellsOf));
  const settings = readOptions(options);
  if ('status' in settings) throw new Mistake(settings.message, settings.field);
  const tables = readTables(written, settings);
  const { name: _name, dice: _dice, ...limits } = settings;
  const onward = tables.all.slice(1).map(stored);
  const json: HouseChart = {
    version: VERSION,
    ...stored(tables.first),
    ...limits,
    ...(onward.length > 0 && { onward }),
  };
  return { json, tables, chart: toChart(tables, settings) };
}

/** Rows are counted within each grid, so where there are several a message also names the table. */
export function withinTitle(table: WrittenTable): WrittenTable {
  const within = table.title;
  return {
    ...table,
    header: { ...table.header, within },
    rows: table.rows.map((line) => ({ ...line, within })),
  };
}

/** Turns the cells of a file, or of a page's tables, into a chart. */
export const readGrids = (grids: () => Cells[], options: HouseOptions): ParsedChart | Invalid =>
  orInvalid(() => {
    const found = grids().map(findTables);
    const { json, tables } = understand(
      found.length > 1 ? found.flat().map(withinTitle) : found.flat(),
      options,
    );
    const unread = tables.all.flatMap(({ name, entries }) =>
      entries
        .flat()
        .filter(({ isUnread }) => isUnread)
        .map(({ line, heading, text }) => ({ table: name, row: line.number, column: heading, text })),
    );
    return { status: 'ok', chart: json, unread };
  });
