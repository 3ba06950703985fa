import { blockTag, textTag } from './html.js';
import type { Sheet, Table } from './sheet.js';

// A range must not break at its dash, and hosts that strip styles tend to leave this attribute.
const rowLine = (cellTag: string, cells: string[]) =>
  `<tr>${cells.map((cell) => textTag(cellTag, cell, { nowrap: /^\d+-\d+$/.test(cell) })).join('')}</tr>`;

const tableLines = ({ title, header, rows, notes }: Table): string[] => [
  ...blockTag('table', [
    textTag('caption', title),
    rowLine('th', header),
    ...rows.map((cells) => rowLine('td', cells)),
  ]),
  ...(notes.length ? [textTag('p', notes.join(' '))] : []),
];

/** Only tags that hosted blogs, forums and feeds let through. */
export const plainHtmlLines = ({ lead, tables, link }: Sheet): string[] => [
  ...(lead ? [textTag('p', lead)] : []),
  ...tables.flatMap(tableLines),
  ...(link ? [`<p>${textTag('a', link.text, { href: link.href })}</p>`] : []),
];
