import { decode } from './decode.js';
import type { Cells } from './find-tables.js';
import { checkBytes } from './limits.js';
import { Mistake } from './mistake.js';
import { split } from './split.js';

export function textOf(source: string | Uint8Array): string {
  checkBytes(source);
  return (typeof source === 'string' ? source : decode(source)).replace(/^\ufeff/, '');
}

/** CSV or TSV. It stands apart so that an element can read it without loading a Markdown parser. */
export function gridsInDelimited(text: string): Cells[] {
  const [rows, unclosed] = split(text);
  if (unclosed)
    throw new Mistake(`Row ${rows.length} opens a quote that is never closed: close it, or remove it.`);
  return [{ rows }];
}
