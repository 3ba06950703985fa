import { dsvFormat } from 'd3-dsv';
import { isRecord, notAccepted, type Invalid } from '../invalid.js';
import { MAX_BYTES, type HouseChart, type HouseOptions } from './format.js';
import { findHeader, readHeading } from './header.js';
import { readTable, tooBig } from './table.js';

function decode(bytes: Uint8Array): string {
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

/** Splits by the delimiter under which the header has the most columns that we know. */
function split(text: string): string[][] {
  const knownColumns = (table: string[][]) =>
    table[findHeader(table)]?.filter((cell) => readHeading(cell) >= 0).length ?? 0;
  // A space typed after the delimiter would otherwise make the quotes part of the cell.
  const parse = (delimiter: string) =>
    dsvFormat(delimiter).parseRows(
      text.replace(RegExp(`("(?:[^"]|"")*")|(${delimiter}) +(?=")`, 'g'), '$1$2'),
    );
  return ['\t', ';', ',']
    .map(parse)
    .reduce((best, table) => (knownColumns(table) > knownColumns(best) ? table : best));
}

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
  return readTable(split((bytes ? decode(bytes) : text).replace(/^\ufeff/, '')), options);
}
