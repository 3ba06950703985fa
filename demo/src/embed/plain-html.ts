import { blockTag, textTag } from './html.js';
import type { Printout } from './printout.js';
import type { Table } from './table.js';

/** These outlast a host that strips styles, and break no content security policy. */
const RULED = { border: 1, rules: 'all', cellpadding: 6 };
/** This outlasts a theme that resets its tables. Grey shows on a light page and on a dark one. */
const CELL_STYLE = 'border: 1px solid #999; padding: 0.25em 0.4em; text-align: left';

function tableLines({ title, key, header, rows, notes }: Table, isStyled: boolean): string[] {
  const style = isStyled && CELL_STYLE;
  // A range must not break at its dash.
  const cell = (tag: string, text: string) => textTag(tag, text, { nowrap: /^\d+-\d+$/.test(text), style });
  const row = (tag: string, cells: readonly string[]) =>
    `<tr>${cells.map((text) => cell(tag, text)).join('')}</tr>`;
  const table = blockTag(
    'table',
    [
      textTag('caption', title),
      `<thead>${row('th', header)}</thead>`,
      // WordPress calls a block invalid if a browser would add this to it.
      ...blockTag(
        'tbody',
        rows.map((cells) => row('td', cells)),
      ),
    ],
    { ...RULED, style: isStyled && 'border-collapse: collapse' },
  );
  const items = notes.map((note) => textTag('li', note));
  return [
    ...(isStyled ? blockTag('div', table, { style: 'overflow: auto' }) : table),
    ...(key ? [textTag('p', key)] : []),
    ...(items.length > 0 ? blockTag('ul', items) : []),
  ];
}

export const linkLines = ({ link }: Pick<Printout, 'link'>): string[] =>
  link ? [`<p>${textTag('a', link.text, { href: link.href })}</p>`] : [];

/** Only tags that hosted blogs, forums and feeds let through. What stands in for an element is not styled. */
export const plainHtmlLines = ({ lead, tables, link }: Printout, { isStyled = false } = {}): string[] => [
  ...(lead ? [textTag('p', lead)] : []),
  ...tables.flatMap((table) => tableLines(table, isStyled)),
  ...linkLines({ link }),
];
