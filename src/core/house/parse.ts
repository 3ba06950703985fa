import { dsvFormat } from 'd3-dsv';
import { invalid, isRecord, notAccepted, type Invalid } from '../invalid.js';
import { MAX_BYTES, type HouseChart, type HouseOptions } from './format.js';
import { findHeader, headerScore } from './header.js';
import { readTable, tooBig } from './table.js';

export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows itself by the zero half of its first letter.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, which has no dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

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
const split = (text: string) =>
  ['\t', ';', ',']
    .map((delimiter) => splitBy(delimiter, text))
    .reduce((best, other) => (knownColumns(other[0]) > knownColumns(best[0]) ? other : best));

/** Reads a house chart from CSV or TSV, as text or as a file's bytes. */
export function parseChart(
  source: string | Uint8Array | ArrayBuffer,
  options: HouseOptions = {},
): { status: 'ok'; chart: HouseChart } | Invalid {
  if (!isRecord(options)) return notAccepted('options', options, 'an object');
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : source instanceof ArrayBuffer && new Uint8Array(source);
  if (!bytes && typeof source !== 'string')
    return notAccepted('source', source, 'CSV or TSV, as text or bytes');
  const text = source as string;
  if (
    bytes
      ? bytes.length > MAX_BYTES
      : text.length > MAX_BYTES || new TextEncoder().encode(text).length > MAX_BYTES
  ) {
    return tooBig();
  }
  const [table, unclosed] = split((bytes ? decode(bytes) : text).replace(/^\ufeff/, ''));
  return unclosed
    ? invalid('source', `Row ${table.length} opens a quote that is never closed: close it, or remove it.`)
    : readTable(table, options);
}
