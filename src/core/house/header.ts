import { plain } from '../text/words.js';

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
  const text = plain(
    cell
      .slice(0, 99)
      .replace(/\(.*\)|[:*]/g, '')
      .replace(/_/g, ' '),
  );
  return HEADINGS.findIndex((heading) => heading.test(text));
}

/** How many of our columns a row names, if it could head a table. */
export function headerScore(cells: readonly string[]): number {
  const named = new Set(cells.map(readHeading));
  named.delete(-1);
  return named.has(0) && cells.filter(plain).length > 1 ? named.size : 0;
}

/** The index of the row that heads the table, or -1. A title above it may name the dice, but names fewer columns. */
export function findHeader(rows: readonly (readonly string[])[]): number {
  const scores = rows.map(headerScore);
  return scores.indexOf(scores.reduce((best, score) => Math.max(best, score), 1));
}
