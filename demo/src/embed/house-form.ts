import { decode } from '../../../src/core/house/decode.js';
import { tooBig } from '../../../src/core/house/table.js';
import { MAX_BYTES } from '../../../src/core/model/house-chart.js';
import type { Invalid } from '../../../src/core/model/invalid.js';
import { fieldOf } from './form.js';

const EXAMPLE = {
  name: 'Hit and run (house rule)',
  'allowed-bases': '1--',
  'max-outs': '1',
  table: [
    'Roll, Batter, Runner on 1st, Ball, Note',
    '2-3, out, out, line, Lined into a double play',
    '4-9, out, advances, ground,',
    '10-12, single, to 3rd, ground, Through the open side',
  ].join('\n'),
};

export function fillExample(form: HTMLFormElement): void {
  for (const [name, value] of Object.entries(EXAMPLE)) fieldOf(form, name).value = value;
}

/** Puts a file's text in the box, where a mistake in it can be mended. */
export async function openTable(form: HTMLFormElement, file: File): Promise<Invalid | undefined> {
  if (file.size > MAX_BYTES) return tooBig();
  fieldOf(form, 'table').value = decode(new Uint8Array(await file.arrayBuffer()));
}
