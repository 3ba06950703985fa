import type { Runner } from '../model/bases.js';
import { DICE } from '../model/dice.js';
import { COLUMNS, MAX_BYTES, MAX_ROWS, type HouseChart, type HouseOptions } from '../model/house-chart.js';
import { invalid, type Invalid } from '../model/invalid.js';
import { listValues, quote } from '../text/messages.js';
import { plain } from '../text/words.js';
import { ACTIONS_ACCEPTED, BALLS, readAction, readBall } from './cells.js';
import { findHeader, readHeading } from './header.js';
import { readOptions } from './options.js';
import { checkCoverage, inferDice, looksLikeDate, readRolls } from './rolls.js';
import { findCollision } from './row.js';

const BALL = 5;
const NOTE = 6;

export const tooBig = (): Invalid =>
  invalid('source', 'The table is too big: the limit is 1,000 rows and 256 kB.');

const mistake = (row: number, column: string, cell: string, cure: string): Invalid =>
  invalid('source', `Row ${row + 1}, ${column} ${quote(cell.trim())}: ${cure}.`);

/** A cell in its standard spelling, or a one-item list with the cure. */
function readCell(cell: string, column: number): string | [cure: string] {
  const text = plain(cell);
  if (column === NOTE) return cell.replace(/\s+/g, ' ').trim();
  if (!column) {
    return (
      readRolls(text) ?? [
        looksLikeDate(text)
          ? 'a spreadsheet may have made this range a date: format the column as text, or write it like 2 to 5'
          : 'write numbers and ranges, low to high, like 2, 5-7',
      ]
    );
  }
  if (column > 1 && /^-?$/.test(text)) return '';
  if (column === BALL) return readBall(text) ?? [`use ${listValues(BALLS)}`];
  return (
    readAction(text, (column - 1) as Runner)?.word ?? [`use ${ACTIONS_ACCEPTED}. A runner cannot go back`]
  );
}

/** Turns the cells of a table, however it came, into a chart. Rows are counted as the author sees them. */
export function readTable(
  table: readonly (readonly string[])[],
  options: HouseOptions,
): { status: 'ok'; chart: HouseChart } | Invalid {
  const filled = [...table.entries()].filter(([, cells]) => cells.some(plain));
  if (table.join().length > MAX_BYTES) return tooBig();
  const top = findHeader(table);
  const body = filled.filter(([index]) => index > top);
  if (body.length > MAX_ROWS) return tooBig();
  const settings = readOptions(options);
  if ('status' in settings) return settings;
  if (top < 0 || !body[0]) {
    return invalid(
      'source',
      'The table needs a header row, such as Roll, Batter, Runner on 1st, Note, and rows under it.',
    );
  }

  const header = table[top]!;
  const known = header.map(readHeading);
  const moves = known.some((column) => column > 0 && column < BALL);
  // A column mostly of words such as "single" has a mistyped heading; it is not text.
  const isText = (i: number) => {
    const texts = body.map(([, cells]) => plain(cells[i] ?? '')).filter(Boolean);
    return (
      !moves &&
      plain(header[i]!) &&
      texts.filter((text) => readAction(text, 0)).length * 2 < (texts.length || 1)
    );
  };
  const layout = known.map((column, i) => (column < 0 && isText(i) ? NOTE : column));
  const stray = layout.findIndex((column, i) =>
    column < 0 ? plain(header[i]!) : column < NOTE && layout.indexOf(column) < i,
  );
  if (stray >= 0)
    return mistake(top, 'heading', header[stray]!, `use each of ${COLUMNS.join(', ')} at most once`);

  const rows: string[][] = [];
  for (const [index, cells] of body) {
    const extra = cells.find((cell, i) => (layout[i] ?? -1) < 0 && plain(cell));
    if (extra)
      return mistake(
        index,
        'cell',
        extra,
        'its column has no heading: add one, or put quotes round a cell with a comma',
      );
    const row = COLUMNS.map(() => '');
    for (const [i, column] of layout.entries()) {
      const cell = column < 0 ? '' : readCell(cells[i] ?? '', column);
      if (typeof cell !== 'string') return mistake(index, COLUMNS[column]!, cells[i] ?? '', cell[0]);
      if (cell) row[column] += row[column] ? `; ${cell}` : cell;
    }
    const [runner, cure] = findCollision(row, settings.allowedBases) ?? [];
    if (runner) return mistake(index, COLUMNS[runner + 1]!, row[runner + 1]!, cure!);
    rows.push(row);
  }

  const rolls = rows.map(([roll]) => roll!);
  const dice = inferDice(rolls, settings.dice);
  if (!dice) {
    return invalid(
      'dice',
      `The rolls fit no dice: add the lowest or highest row, or set dice to ${listValues(DICE)}.`,
    );
  }
  const [at, cure] = checkCoverage(rolls, dice) ?? [0];
  if (cure) return mistake(body[at]![0], 'Roll', rolls[at]!, cure);

  const present = (_: unknown, column: number) => layout.includes(column);
  return {
    status: 'ok',
    chart: {
      version: 1,
      ...settings,
      dice: dice.name,
      columns: COLUMNS.filter(present),
      rows: rows.map((row) => row.filter(present)),
    },
  };
}
