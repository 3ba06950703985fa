import { plain } from '../words.js';

const runner = (number: number, names: string) =>
  RegExp(`^(r${number}|(runner|man)? ?(on|at|from)? ?(${names}|${number}b?)( ?base)?( runner)?)$`);

/** In the order of `COLUMNS`. */
const HEADINGS = [
  /^((dice|die)( rolls?)?|rolls?|number|range|#|\d?d\d+( roll)?|1-56)$/,
  /^(batter|hitter|b)$/,
  runner(1, '1st|first'),
  runner(2, '2nd|second'),
  runner(3, '3rd|third'),
  /^ball( type)?$/,
  /^(notes?|text|description|comments?|remarks?)$/,
];

/** A heading's place in `COLUMNS`, or -1. */
export function readHeading(cell: string): number {
  const text = plain(cell.replace(/\(.*\)|[:*]/g, '').replace(/_/g, ' '));
  return HEADINGS.findIndex((heading) => heading.test(text));
}

/** The index of the row that heads the table, below any title, or -1. */
export const findHeader = (rows: readonly (readonly string[])[]): number =>
  rows.findIndex(
    (cells) => cells.filter(plain).length > 1 && cells.some((cell) => cell.length < 99 && !readHeading(cell)),
  );
