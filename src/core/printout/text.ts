import { asParagraphs, onOneLine, type Printout, type PrintoutTable } from './printout.js';

/** An accent typed apart from its letter takes no room of its own. */
const widthOf = (text: string) => [...text.replace(/\p{Mark}/gu, '')].length;

/** For a fixed-width font. */
function aligned({ header, rows, isFigures }: PrintoutTable): string {
  const lines = [header, ...rows].map((cells) => cells.map(onOneLine));
  const widths = header.map((_, column) => Math.max(...lines.map((cells) => widthOf(cells[column] ?? ''))));
  function pad(text: string, column: number): string {
    const spaces = ' '.repeat((widths[column] ?? 0) - widthOf(text));
    return isFigures && column > 0 ? spaces + text : text + spaces;
  }
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n');
}

const together = (lines: (string | undefined)[]) => lines.filter(Boolean).join('\n');

export const textOf = ({ lead, tables, links = [] }: Printout): string =>
  asParagraphs([
    lead,
    ...tables.map((table) =>
      together([onOneLine(table.title), table.key, aligned(table), ...table.notes.map(onOneLine)]),
    ),
    together(links.map(({ text, href }) => `${onOneLine(text)} ${href}`)),
  ]);

/** BBCode has no escape that every forum knows, so a name's square brackets become round. */
const withoutTags = (text: string) => text.replaceAll('[', '(').replaceAll(']', ')');
const bbLine = (text = '') => withoutTags(onOneLine(text));

/** Many forums have no `[table]`, and all have `[code]`. */
export const bbcodeOf = ({ lead, tables, links = [] }: Printout): string =>
  asParagraphs([
    bbLine(lead),
    ...tables.map((table) =>
      together([
        `[b]${bbLine(table.title)}[/b]`,
        bbLine(table.key),
        table.header.length > 0 ? `[code]\n${withoutTags(aligned(table))}\n[/code]` : '',
        ...table.notes.map(bbLine),
      ]),
    ),
    together(
      links.map(({ text, href }) => `[url=${href.replace(/[[\]]/g, encodeURI)}]${bbLine(text)}[/url]`),
    ),
  ]);
