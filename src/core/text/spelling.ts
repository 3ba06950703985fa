import { BASES, makeBases, type Bases } from '../model/bases.js';
import { isAmong } from '../model/values.js';
import { plain } from './words.js';

const NAMED: [RegExp, string][] = [
  [/^(bases )?(loaded|full)$/, '123'],
  [/^(on )?(the )?corners$/, '13'],
  [/^((bases )?empty|none)$/, ''],
  [/first|1st|1b/g, '1'],
  [/second|2nd|2b/g, '2'],
  [/third|3rd|3b/g, '3'],
];

export const BASES_ACCEPTED = 'the occupied bases, such as 1--, 1-3, first and third, loaded or empty';

/** Reads bases as people write them. `101` and `011` could be flags or bases, so they are not read. */
export function parseBases(text: string): Bases | undefined {
  // The usual case, which spares a page's first frame from compiling every pattern here.
  if (isAmong(BASES, text)) return text;
  const digits = NAMED.reduce((result, [name, number]) => result.replace(name, number), plain(text));
  const isPlaced = /^[1_x0-][2_x0-][3_x0-]$/.test(digits);
  const listed = digits.replace(/and|[\s,&+_-]/g, '');
  // Three signs with a base out of its place, such as -1-, contradict themselves.
  const isMisplaced = /^-(1-|-[12]|3-)$|^[23]--$/.test(digits);
  const isListed = !isMisplaced && /^[123]*$/.test(listed) && new Set(listed).size === listed.length;
  if (isPlaced || isListed) return makeBases([...digits].map(Number));
}

/** The classic dice chart's weights as people type or paste them. What is no number comes back as `NaN`. */
export const parseWeights = (text: string): number[] =>
  plain(text)
    .match(/[^ ,;[\]]+/g)
    ?.map(Number) ?? [];

/** An input's or ruling's name as an attribute or a field of an address. */
export const kebab = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
