import { byBaseball, ourReading, printed, type Chart, type Column, type Row } from '../model/chart.js';
import type { Roll } from '../model/dice.js';
import type { InputSpec } from '../model/inputs.js';
import type { Step } from '../model/play.js';
import { describeRoll, describeRolls } from './inputs.js';

export const OUT_ORDER = ourReading('out-order', 'The outs are made in the order given.');
export const THIRD_OUT = byBaseball('third-out', 'The play stops at the third out.');

export const rollStep = (code: string, die: InputSpec, roll: Roll, meaning: string): Step =>
  printed(code, `${die.label} shows ${describeRoll(roll)}: ${meaning}.`);

export const againstRating = (passes: boolean, rating: InputSpec, limit: number): string =>
  `${passes ? 'at most' : 'above'} ${rating.label} ${limit}`;

export const onRow = (rolls: readonly number[], column?: Column): string =>
  `on the row for ${describeRolls(rolls)}${column ? `, under ${column.label}` : ''}`;

export function rowStep({ columns = [] }: Chart, { label, text, cells }: Row, column?: number): Step {
  const everyCell = () =>
    columns.flatMap(({ label }, i) => (cells[i] ? `${label}: ${cells[i].toLowerCase()}.` : [])).join(' ');
  const cell = column === undefined ? undefined : cells[column];
  return printed('row', `${label}: ${text || (cell ?? everyCell())}`);
}
