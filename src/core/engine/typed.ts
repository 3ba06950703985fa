import { range, type Dice, type Roll } from '../model/dice.js';
import type { InputSpec } from '../model/inputs.js';
import { nameInput } from '../text/inputs.js';
import { quote } from '../text/messages.js';
import { checkInput } from './check.js';

export const isNumeric = ({ values, labels }: InputSpec): boolean => typeof values[0] === 'number' && !labels;

/** How many single dice make one throw. */
export const countDice = (dice?: Dice): number => dice?.pool ?? (dice?.asDigits ? 2 : 1);

/** What one of several dice can show. A d10 that is a digit runs from 0. */
export const valuesOfFace = (dice?: Dice): number[] =>
  dice?.sides === 10 && dice.asDigits ? range(0, 9) : range(1, dice?.sides ?? 0);

/** On a table that counts from 1, the 0 of a d10 and the 00 of a d100 are the highest roll. */
function asRead({ values, dice }: InputSpec, number: number): number {
  return number === 0 && dice?.sides === 10 && values[0] !== 0 ? Number(values.at(-1)) : number;
}

export const fromFaces = (spec: InputSpec, faces: readonly number[]): Roll =>
  spec.dice?.pool ? faces : asRead(spec, Number(faces.join('')));

/** Reads `7`, `07`, or faces such as `3 4`, `3+4` and `34`. What can be a total is one, so `11` is eleven. */
export function readNumber(spec: InputSpec, typed: string): Roll | undefined {
  const text = typed.normalize('NFKC').trim();
  const readings: Roll[] = [];
  if (/^[+-]?\d+$/.test(text)) readings.push(asRead(spec, Number(text)));
  const digits = /^\d([ ,+-]*\d)+$/.test(text) ? (text.match(/\d/g) ?? []) : [];
  if (digits.length === countDice(spec.dice)) readings.push(fromFaces(spec, digits.map(Number)));
  return readings.find((reading) => !checkInput('', reading, spec));
}

export const notOnDie = (spec: InputSpec, text: string): string =>
  `The ${nameInput(spec)} can’t be ${quote(text)}. It goes from ${spec.values[0]} to ${spec.values.at(-1)}.`;
