import { byBaseball, ourReading, printed, type Chart, type Column, type Row } from '../model/chart.js';
import type { Roll } from '../model/dice.js';
import type { InputSpec } from '../model/inputs.js';
import type { Step } from '../model/play.js';
import { remembering } from '../model/remember.js';
import { describeRoll, describeRolls, nameInput } from './inputs.js';

const nameOf = remembering(nameInput);
const rangesOf = remembering(describeRolls);

export const OUT_ORDER = ourReading('out-order', 'The outs are made in the order given.');
export const THIRD_OUT = byBaseball('third-out', 'The play stops at the third out.');

export const rollStep = (code: string, die: InputSpec, roll: Roll, meaning: string): Step =>
  printed(code, `The ${nameOf(die)} comes up ${describeRoll(roll)}, ${meaning}.`);

export const againstRating = (passes: boolean, rating: InputSpec, limit: number): string =>
  `which is ${passes ? 'no higher' : 'higher'} than the ${nameInput(rating)} of ${limit}`;

export const onRow = (rolls: readonly number[], column?: Column): string =>
  `which falls in ${rangesOf(rolls)}${column ? ` under “${column.label}”` : ''}`;

export function rowStep(
  { columns = [] }: Chart,
  { label, name = label, text, cells }: Row,
  column?: number,
): Step {
  const everyCell = () =>
    columns.flatMap(({ label }, i) => (cells[i] ? `${label}: ${cells[i].toLowerCase()}.` : [])).join(' ');
  const cell = column === undefined ? undefined : cells[column];
  return printed('row', `${name}. ${text || (cell ?? everyCell())}`.trim());
}
