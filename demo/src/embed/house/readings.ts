import type { HouseChart } from 'smallball/core';
import { readingsOf, type RowReading } from 'smallball/sheet';
import { byId } from '../../site/dom.js';

function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function itemFor({ label, written, kind, meaning, line }: RowReading): HTMLElement {
  const read = make('span', 'meaning', ...(line ? [make('code', '', line), ' '] : []), meaning);
  return make('li', kind, make('b', '', label), ' ', written, read);
}

function summaryOf(readings: readonly RowReading[]): string {
  const texts = readings.filter(({ kind }) => kind === 'text').length;
  return texts > 0
    ? `How each row was read (${texts} of ${readings.length} as text)`
    : 'How each row was read';
}

/** Shows what each of the author's rows will do, so that a misreading is seen before it is published. */
export function showReadings(chart?: HouseChart): void {
  const read = chart && readingsOf(chart);
  const readings = read?.status === 'ok' ? read.readings : [];
  const tables = [...new Set(readings.map(({ table }) => table))];
  byId('readings').hidden = readings.length === 0;
  byId('readings-summary').textContent = summaryOf(readings);
  byId('readings-list').replaceChildren(
    ...tables.flatMap((name) => [
      ...(tables.length > 1 ? [make('p', 'table-name', name)] : []),
      make('ul', '', ...readings.filter(({ table }) => table === name).map(itemFor)),
    ]),
  );
}
