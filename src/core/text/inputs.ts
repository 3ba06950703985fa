import { sum, type Roll } from '../model/dice.js';
import type { InputName, InputSpec, Answer } from '../model/inputs.js';
import { abbreviateFielder } from './fielders.js';
import { capitalize } from './words.js';

/** An input's name inside a sentence, after "the". */
export function nameInput({ label, phrase }: InputSpec): string {
  const second = label.charAt(1);
  const isPlainWord = second !== second.toUpperCase();
  return phrase ?? (isPlainWord ? label.charAt(0).toLowerCase() + label.slice(1) : label);
}

/** The names that are not just the value with a capital and spaces. */
const VALUE_NAMES: Partial<Record<string, string>> = {
  'ground-first': 'Ground to first',
  'ground-second': 'Ground to second',
  'ground-short': 'Ground to short',
  'ground-third': 'Ground to third',
  'ground-pitcher': 'Ground to pitcher',
  true: 'Yes',
  false: 'No',
  hold: 'He holds',
  'line-infield': 'Line to infield',
};

/** What a reader is shown for one of an input's values. */
export function labelValue(name: InputName, value: Answer, spec?: InputSpec): string {
  const own = spec?.labels?.[spec.values.indexOf(value)];
  if (own !== undefined) return own;
  if (typeof value === 'number')
    return name === 'fielder' ? `${value} ${abbreviateFielder(value)}` : `${value}`;
  return VALUE_NAMES[`${value}`] ?? capitalize(`${value}`.replace('-', ' '));
}

export const describeRoll = (roll: Roll): string =>
  typeof roll === 'object' ? `${sum(roll)} (${roll.join('+')})` : `${roll}`;

/** Writes rolls as numbers and ranges, such as `2, 5-7`. */
export function describeRolls(rolls: readonly number[]): string {
  const starts = rolls.filter((roll, i) => rolls[i - 1] !== roll - 1);
  const ends = rolls.filter((roll, i) => rolls[i + 1] !== roll + 1);
  return starts.map((start, i) => (start === ends[i] ? start : `${start}-${ends[i]}`)).join(', ');
}
