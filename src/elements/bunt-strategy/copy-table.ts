import type { StrategyTable } from '../../core/strategy/table.js';
import type { Notices } from '../controllers/notices.js';

const asText = ({ title, summary, key, header, rows, notes }: StrategyTable): string =>
  [title, summary, '', ...[header, ...rows].map((cells) => cells.join('\t')), '', key, ...notes].join('\n');

function asHtml(page: Document, { title, summary, key, header, rows, notes }: StrategyTable): string {
  function make(tag: string, ...children: (Node | string)[]): HTMLElement {
    const element = page.createElement(tag);
    element.append(...children);
    return element;
  }
  const row = (tag: string, cells: string[]) => make('tr', ...cells.map((cell) => make(tag, cell)));
  const body = make('tbody', ...rows.map((cells) => row('td', cells)));
  const table = make('table', make('caption', title), make('thead', row('th', header)), body);
  return make('div', make('p', summary), table, make('p', [key, ...notes].join(' '))).outerHTML;
}

/** An editor pastes a table, and a spreadsheet its cells. */
export async function copyTable(page: Document, table: StrategyTable, notices: Notices): Promise<void> {
  const forms = { 'text/plain': asText(table), 'text/html': asHtml(page, table) };
  try {
    const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
    // Older browsers throw here, and copy the text alone.
    const item = new ClipboardItem(Object.fromEntries(blobs));
    await (page.defaultView ?? window).navigator.clipboard.write([item]);
    notices.tell('Copied.');
  } catch {
    await notices.copy(forms['text/plain']);
  }
}
