import { dsvFormat } from 'd3-dsv';
import { findHeader, headerScore } from './header.js';

/** The parser takes any cell that starts with a quote for a quoted one, and misreads what follows if it is not. */
function mendQuotes(delimiter: string, text: string): string {
  const ends = `${delimiter}\r\n`;
  const quotedCell = `((?:"[^"]*")+) *(?![^${ends}])`;
  // A quote just after a delimiter opens the next cell, and does not close this phrase.
  const quotedPhrase = `("[^"\r\n]*"(?<!${delimiter} *")[^${ends}]*)`;
  // An open quote is left as the last thing in the text, so that no later cell's quote can close it.
  const openQuote = '"[^]*';
  return text.replace(
    RegExp(`(?<![^${ends}]) *(?:${quotedCell}|${quotedPhrase}|${openQuote})`, 'g'),
    (_, cell?: string, phrase?: string) => cell ?? (phrase ? `"${phrase.replaceAll('"', '""')}"` : '"'),
  );
}

/** The rows, and whether the last of them has a quote that is never closed. */
function splitBy(delimiter: string, text: string): [table: string[][], unclosed: boolean] {
  // The parser takes an open quote to the end without a word, so a row added after the text shows whether it did.
  const table = dsvFormat(delimiter).parseRows(`${mendQuotes(delimiter, text)}\n.`);
  const unclosed = table.at(-1)!.join() !== '.';
  return [unclosed ? table : table.slice(0, -1), unclosed];
}

const knownColumns = (table: string[][]) => headerScore(table[findHeader(table)] ?? []);

/** Splits by the delimiter under which the header has the most columns that we know. */
export const split = (text: string): ReturnType<typeof splitBy> =>
  ['\t', ';', ',']
    .map((delimiter) => splitBy(delimiter, text))
    .reduce((best, other) => (knownColumns(other[0]) > knownColumns(best[0]) ? other : best));
