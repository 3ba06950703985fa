import { checkBaseline } from '../engine/check-baseline.js';
import type { RunsBaseline } from '../model/baseline.js';
import { BASES, type Bases } from '../model/bases.js';
import { invalid, type Invalid } from '../model/invalid.js';
import { quote } from '../text/messages.js';
import { describeBases } from '../text/situation.js';
import { parseBases } from '../text/spelling.js';
import { plain } from '../text/words.js';

export type BaselineRead = { status: 'ok'; baseline: RunsBaseline } | Invalid;

/** Far more than a table with its headings takes. */
const LONGEST = 5000;

const FIGURE = /^(\d+\.?\d*|\.\d+)%?$/;
const toNumber = (word: string) => (word.endsWith('%') ? Number(`${word.slice(0, -1)}e-2`) : Number(word));

/** A table has a line for each row. An attribute may have them all on one, between semicolons. */
function linesOf(text: string): string[] {
  const pointed = /\.\d/.test(text) ? text : text.replace(/(\d),(?=\d)/g, '$1.');
  const lines = pointed.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.length < BASES.length ? pointed.split(/[\r\n;]+/) : lines;
}

/** The bases may be written with digits and spaces too, so the figures are counted from the end. */
function readRow(words: string[]): [Bases, RunsBaseline[Bases]] | undefined {
  for (const count of [6, 3]) {
    const figures = words.slice(-count);
    const label = words.slice(0, -count).join(' ');
    const bases = words.length > count && (label === '0' ? '---' : parseBases(label));
    if (!bases || !figures.every((word) => FIGURE.test(word))) continue;
    const numbers = figures.map(toNumber);
    return [
      bases,
      { expectedRuns: numbers.slice(0, 3), ...(count > 3 && { scoreChance: numbers.slice(3) }) },
    ];
  }
}

function readTable(text: string): BaselineRead {
  const rows = new Map<Bases, RunsBaseline[Bases]>();
  for (const line of linesOf(text)) {
    const words = plain(line.replace(/[|,;:]/g, ' ')).split(' ');
    const row = readRow(words);
    if (row && rows.has(row[0]))
      return invalid('baseline', `The baseline has two rows for ${describeBases(row[0])}.`);
    if (row) rows.set(...row);
    // Headings, rules and captions have no decimals.
    else if (words.some((word) => word.includes('.') && FIGURE.test(word)))
      return invalid(
        'baseline',
        `The baseline’s row ${quote(line.trim().replace(/\s+/g, ' '))} cannot be read: give the bases, such as 1-3, then the runs with 0, 1 and 2 out, then the three chances to score if you have them.`,
      );
  }
  if (rows.size > 0) return checked(Object.fromEntries(rows));
  return invalid(
    'baseline',
    `The baseline ${quote(text)} has no rows: write each like “1-- 0.87 0.52 0.22;”.`,
  );
}

const checked = (given: unknown): BaselineRead =>
  checkBaseline(given) ?? { status: 'ok', baseline: given as RunsBaseline };

/** Reads a baseline as an object, as that object's JSON, or as a table that was typed or pasted. */
export function readBaseline(given: unknown): BaselineRead {
  if (typeof given !== 'string') return checked(given);
  if (given.length > LONGEST)
    return invalid('baseline', `The baseline is over ${LONGEST} characters long: give only its eight rows.`);
  if (!given.trim().startsWith('{')) return readTable(given);
  try {
    return checked(JSON.parse(given));
  } catch {
    return invalid('baseline', 'The baseline starts like JSON, but is not valid JSON.');
  }
}

/** A baseline on one line, as `readBaseline` reads it. */
export const writeBaseline = (baseline: RunsBaseline): string =>
  BASES.map((bases) => {
    const { expectedRuns, scoreChance = [] } = baseline[bases];
    return [bases, ...expectedRuns, ...scoreChance].join(' ');
  }).join('; ');
