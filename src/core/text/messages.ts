import { invalid, type Invalid } from '../model/invalid.js';
import { listWords } from './words.js';

const LONGEST_QUOTE = 60;

export function quote(value: unknown): string {
  let text;
  try {
    text = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  } catch {
    // A cycle or a bigint is named by its type.
  }
  text ??= typeof value;
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Names a run of numbers by its ends, and anything else in full. */
export function listValues(values: readonly unknown[]): string {
  const [first, last] = [values[0], values.at(-1)];
  const isRun = values.length > 3 && Number(last) - Number(first) === values.length - 1;
  return isRun ? `a whole number from ${first} to ${last}` : listWords(values.map(String), 'or');
}

export const notAccepted = (field: string, value: unknown, accepted: string | readonly unknown[]): Invalid =>
  invalid(
    field,
    `${field} cannot be ${quote(value)}: use ${typeof accepted === 'string' ? accepted : listValues(accepted)}.`,
  );
