import { Mistake } from './mistake.js';

export const MAX_BYTES = 256 * 1024;
const MAX_ROWS = 1000;
/** Room for a column to each face of a d100, and a few more. */
export const MAX_COLUMNS = 120;
const MAX_TABLES = 50;
/** The odds follow every way through a chart, each time that they are shown. */
export const MAX_WAYS = 10_000;

export const tooBig = (limit: string): Mistake =>
  new Mistake(`The chart is too big: the limit is ${limit}. Shorten it, or make it two charts.`);

export function checkBytes(source: string | Uint8Array): void {
  const isOver =
    source.length > MAX_BYTES ||
    (typeof source === 'string' && new TextEncoder().encode(source).length > MAX_BYTES);
  if (isOver) throw tooBig('256 kB');
}

export function checkWidth(columns: number): void {
  if (columns > MAX_COLUMNS) throw tooBig(`${MAX_COLUMNS} columns`);
}

/** Measures a chart as it is stored, so that one which is read is also one which plays. */
export function checkSize(
  tables: readonly { columns: string[]; rows: string[][]; notes?: string[] }[],
  key: readonly string[][],
): void {
  if (tables.length > MAX_TABLES) throw tooBig(`${MAX_TABLES} tables`);
  if (tables.reduce((count, { rows }) => count + rows.length, 0) > MAX_ROWS) throw tooBig('1,000 rows');
  if (key.length > MAX_ROWS) throw tooBig('1,000 rows in the key');
  for (const { columns } of tables) checkWidth(columns.length);
  checkBytes([...tables.map(({ columns, rows, notes = [] }) => [columns, ...rows, ...notes]), ...key].join());
}
