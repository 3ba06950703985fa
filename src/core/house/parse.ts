import type { HouseOptions } from '../model/house-chart.js';
import type { Invalid } from '../model/invalid.js';
import { isRecord } from '../model/values.js';
import { notAccepted } from '../text/messages.js';
import { gridsInDelimited, textOf } from './delimited.js';
import type { Cells } from './find-tables.js';
import { gridsInMarkdown, hasPipeTable } from './markdown.js';
import { readGrids, type ParsedChart } from './read.js';

function gridsIn(source: string | Uint8Array): Cells[] {
  const text = textOf(source);
  const piped = hasPipeTable(text) ? gridsInMarkdown(text) : [];
  return piped.length > 0 ? piped : gridsInDelimited(text);
}

/** Reads a house chart from CSV, TSV or Markdown, as text or as a file's bytes. */
export function parseChart(
  source: string | Uint8Array | ArrayBuffer,
  options: HouseOptions = {},
): ParsedChart | Invalid {
  if (!isRecord(options)) return notAccepted('options', options, 'an object');
  if (typeof source === 'string') return readGrids(() => gridsIn(source), options);
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : source instanceof ArrayBuffer && new Uint8Array(source);
  return bytes
    ? readGrids(() => gridsIn(bytes), options)
    : notAccepted('source', source, 'CSV, TSV or Markdown, as text or bytes');
}
