import type { Printout, PrintoutTable } from './printout.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/**
 * Text for HTML or an attribute, in ASCII, which reads the same on a page with any charset or none. It has no brace
 * for a static blog's templates to act on, and no bracket for WordPress to take for a shortcode.
 */
export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"{[\]]|[^ -~]/gu, (sign) => ENTITIES[sign] ?? `&#${sign.codePointAt(0)};`);

/** These outlast a host that strips styles, and break no content security policy. */
const RULED = ' border="1" rules="all" cellpadding="6"';
/** This outlasts a theme that resets its tables. Grey shows on a light page and on a dark one. */
const BORDER = 'border: 1px solid #999';
/** A line score's twelve columns of figures must fit a phone. */
const LAYOUTS = {
  words: 'padding: 0.25em 0.4em; text-align: left',
  figure: 'padding: 0.25em; text-align: right',
};

const inline = (tag: string, text: string, attributes = '') =>
  `<${tag}${attributes}>${escapeHtml(text)}</${tag}>`;

const block = (tag: string, lines: string[], attributes = '') => [
  `<${tag}${attributes}>`,
  ...lines.map((line) => `  ${line}`),
  `</${tag}>`,
];

function tableLines({ title, header, rows, isFigures }: PrintoutTable, isStyled: boolean): string[] {
  function cell(tag: string, text: string, column: number): string {
    const isFigure = isFigures && column > 0;
    // Neither a range nor a figure may break, though a theme lets a narrow table break words.
    const nowrap = isFigure || /^\d+-\d+$/.test(text) ? ' nowrap' : '';
    const style = isStyled ? ` style="${BORDER}; ${isFigure ? LAYOUTS.figure : LAYOUTS.words}"` : '';
    return inline(tag, text, nowrap + style);
  }
  const row = (tag: string, cells: readonly string[]) =>
    `<tr>${cells.map((text, column) => cell(tag, text, column)).join('')}</tr>`;
  const body = rows.map((cells) => row('td', cells));
  // WordPress calls a block invalid if a browser would add a `<tbody>` to it.
  const inside = [inline('caption', title), `<thead>${row('th', header)}</thead>`, ...block('tbody', body)];
  return isStyled
    ? block(
        'div',
        block('table', inside, `${RULED} style="border-collapse: collapse"`),
        ' style="overflow: auto"',
      )
    : block('table', inside, RULED);
}

function sectionLines(table: PrintoutTable, isStyled: boolean): string[] {
  const { title, key, header, notes } = table;
  const items = notes.map((note) => inline('li', note));
  return [
    ...(header.length > 0 ? tableLines(table, isStyled) : [`<p>${inline('strong', title)}</p>`]),
    ...(key ? [inline('p', key)] : []),
    ...(items.length > 0 ? block('ul', items) : []),
  ];
}

/**
 * A printout as lines of HTML, in only the tags that hosted blogs, forums and feeds let through. No line is blank,
 * since in Markdown that would end the HTML. `isStyled` gives its tables inline styles.
 */
export const htmlLines = ({ lead, tables, links = [] }: Printout, { isStyled = false } = {}): string[] => [
  ...(lead ? [inline('p', lead)] : []),
  ...tables.flatMap((table) => sectionLines(table, isStyled)),
  ...links.map(({ text, href }) => `<p>${inline('a', text, ` href="${escapeHtml(href)}"`)}</p>`),
];
