import assert from 'node:assert/strict';
import { parseChart } from '../index.js';

export const HIT_AND_RUN = [
  ['Roll', 'Batter', 'Runner on 1st', 'Note'],
  ['2-3', 'out', 'out', 'Lined into a double play'],
  ['4-9', 'out', 'advances', ''],
  ['10-12', 'single', 'to 3rd', 'Through the café side'],
];

export const table = (rows, separator = ',', newline = '\n') =>
  rows.map((row) => row.join(separator)).join(newline);

export function parsed(source, options) {
  const result = parseChart(source, options);
  assert.equal(result.status, 'ok', result.message);
  return result.chart;
}

/** The message for a table that must not be read. */
export function complaint(source, options) {
  const result = parseChart(source, options);
  assert.equal(result.status, 'invalid', `read ${JSON.stringify(source).slice(0, 200)}`);
  return result.message;
}

/** A d6 chart whose only row has these cells, by column heading. */
export const oneRow = (cells) =>
  table([
    ['Roll', ...Object.keys(cells)],
    ['1-6', ...Object.values(cells)],
  ]);
