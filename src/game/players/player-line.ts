import { dsvFormat } from 'd3-dsv';
import { plain } from '../../core/text/words.js';
import { readPosition, SHORT_POSITION } from './positions.js';

/** What a line says of one player, still as text. */
export interface PlayerLine {
  name: string;
  position?: string;
  /** What follows his name and position, in order. */
  values: string[];
  /** Whether his position was written in the same cell as his name, as a box score has it. */
  isBoxStyle?: boolean;
}

export const isBlank = (cell: string): boolean => /^[-?]?$/.test(plain(cell));

/** A line's cells. With nothing to part them, it is one. */
export function cellsOf(line: string): string[] {
  const delimiter = ['\t', ';', '|', ','].find((each) => line.replace(/\([^()]{0,40}\)/g, '').includes(each));
  const text = delimiter === '|' ? line.replace(/^\s*\|/, '') : line;
  const cells = delimiter ? (dsvFormat(delimiter).parseRows(text)[0] ?? []) : [line];
  return cells.map((cell) => cell.replace(/\s+/g, ' ').trim());
}

const SEVERAL = `${SHORT_POSITION}(?:[-/]${SHORT_POSITION})*`;
const IN_WORDS =
  '(?:pitcher|catcher|shortstop|designated hitter|(?:first|second|third) base(?:man)?|(?:left|center|right) field(?:er)?)';
const AFTER_NAME = RegExp(
  `^(.+?)(?: ?[-–—:] ?|,? \\(?| ?\\()(${SEVERAL}|${IN_WORDS})\\)?((?: (?:[-?]|[\\d.]+|[A-F]))*)$`,
  'i',
);
/** Only a position that no initial could be is looked for in the middle of a line. */
const AMID_WORDS = RegExp(`^(.+?) \\(?((?![CP] )${SEVERAL})\\)? (.+)$`);
const BEFORE_NAME = RegExp(`^(${SEVERAL})(?: ?[-–—:] ?| )(\\p{L}.*)$`, 'iu');
/** One number alone may be part of a name, as in `No. 2`. */
const FIGURES = /^(.+?)((?: (?:[-?]|[\d.]+|[A-F])){2,})$/;

/** A place in the order, a bullet, a shirt's number, a hand, a decision or a footnote's mark. */
const withoutMarks = (text: string) =>
  text
    .replace(/\*\*|, (?:[WLSH]|SV|BS) \([\d-]+\)| ?\([\d.][^()]{2,}\)/g, '')
    .replace(
      /^(?:(?:[-–•*·] |#\d+ |\d{1,2}(?:st|nd|rd|th)?(?:[.):] ?| (?:- )?))(?=.*\p{L}))+|^[a-z]-(?=\p{Lu})/u,
      '',
    )
    .replace(/ ?\((?:[LRSB]|[LRS]HB|(?:[WLSH]|SV|BS),? ?[\d-]+)\)| #\d+\b/g, '')
    .replace(/(?<=[\p{L}.])[*#+†^]+(?= |$)/gu, '')
    .trim();

const wordsIn = (text = '') => text.split(' ').filter(Boolean);

const SUFFIX = /^([JS]r\.?|I{2,3}|IV)$/;

/** `Leadoff, Sam` is Sam Leadoff. */
const joinName = (family: string, given: string) =>
  SUFFIX.test(given) ? `${family} ${given}` : `${given} ${family}`;

const nameIn = (text: string) =>
  withoutMarks(text).replace(/^([^,]+), ([^,]+)$/, (_, family, given) => joinName(family, given));

/** A name, with whatever was written in the same cell. */
export function readNameCell(cell: string): PlayerLine {
  const text = withoutMarks(cell);
  const [, name, position, values] = AFTER_NAME.exec(text) ?? AMID_WORDS.exec(text) ?? [];
  if (name)
    return {
      name: nameIn(name.replace(RegExp(`^${SEVERAL}: ?`), '')),
      position,
      values: wordsIn(values),
      isBoxStyle: true,
    };
  const [, first, rest = text] = BEFORE_NAME.exec(text) ?? [];
  const [, alone = rest, figures] = FIGURES.exec(rest) ?? [];
  return { name: nameIn(alone), position: first, values: wordsIn(figures) };
}

const isPosition = (cell: string) => readPosition(cell) !== undefined;
const isShortPosition = (cell = '') => RegExp(`^${SEVERAL}:?$`, 'i').test(cell);

/** A line with no headings over it: a name and a position in either order, and then ratings. */
export function readLooseLine(given: readonly string[]): PlayerLine {
  const cells = given.slice(given.length > 1 && /^#?\d*\.?$/.test(given[0]!) ? 1 : 0);
  const [first = '', second = '', ...rest] = cells;
  if (isShortPosition(withoutMarks(first)) && /\p{L}/u.test(second) && !isPosition(second))
    return readLooseLine([second, withoutMarks(first).replace(':', ''), ...rest]);
  const read = readNameCell(first);
  if (cells.length < 2) return read;
  // Capitals alone are more likely a position that was mistyped, unless a position follows.
  const isGivenName =
    /^\p{L}/u.test(second) &&
    !isPosition(second) &&
    (/\p{Ll}|\.|^\S{4}/u.test(second) || SUFFIX.test(second) || isShortPosition(rest[0]));
  if (!isGivenName)
    return read.position
      ? { ...read, values: [...read.values, second, ...rest] }
      : { ...read, position: second, values: rest };
  const own = readNameCell(second);
  const name = joinName(read.name, own.name);
  const position = read.position ?? own.position;
  return position
    ? { name, position, values: [...own.values, ...rest] }
    : { name, position: rest[0], values: rest.slice(1) };
}
