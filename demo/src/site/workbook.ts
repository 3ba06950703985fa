import { tsvFormatRows } from 'd3-dsv';
import readWorkbook from 'read-excel-file/universal';
import type { Invalid } from 'smallball/core';
import { mergesIn, spread } from './merged-cells.js';
import { invalid } from './problem.js';

/** Styles and pictures make a workbook far larger than its table. */
const MOST_BYTES = 5 * 2 ** 20;

/** A date stays recognisable, since it is usually a range that the spreadsheet has spoiled. */
const textOf = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : `${cell ?? ''}`);

/** An `.xlsx` file's sheets as tab-separated tables. Among several, a sheet with no title row takes its own name. */
export async function workbookText(file: Blob): Promise<{ status: 'ok'; text: string } | Invalid> {
  if (file.size > MOST_BYTES)
    return invalid('source', 'The workbook is over 5 MB: copy its table, and paste it here.');
  const sheets = await readWorkbook(file).catch(() => undefined);
  if (!sheets)
    return invalid('source', 'The file cannot be read as a workbook: save it again as .xlsx or as CSV.');
  const merges = mergesIn(new Uint8Array(await file.arrayBuffer()));
  const filled = sheets.filter(({ data }) => data.length > 0);
  const tables = filled.map(({ sheet, data }) => {
    const rows = data.map((cells) => cells.map(textOf));
    for (const range of merges.get(sheet) ?? []) spread(rows, range);
    const hasTitle = rows.find((cells) => cells.some(Boolean))?.filter(Boolean).length === 1;
    return tsvFormatRows(filled.length > 1 && !hasTitle ? [[sheet], ...rows] : rows);
  });
  return { status: 'ok', text: tables.join('\n\n') };
}
