import { MAX_BYTES, type HouseChart, type HouseOptions } from '../model/house-chart.js';
import { invalid, type Invalid } from '../model/invalid.js';
import { isRecord } from '../model/values.js';
import { notAccepted } from '../text/messages.js';
import { decode } from './decode.js';
import { split } from './split.js';
import { readTable, tooBig } from './table.js';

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
