import { html, nothing, type TemplateResult } from 'lit';
import type { Sheet, SheetRow } from 'smallball/sheet';

/** A row's footnote numbers. */
export type Marks = (row: SheetRow) => unknown;

export const withDashes = (text: string): string => text.replace(/(?<=\d)-(?=[A-Z]?\d)/g, '–');

const nameOf = ({ name, label }: SheetRow) => (name === label ? nothing : html`<b>${name}.</b> `);

const line = (heading: unknown, text: unknown) =>
  html`<tr>
    <th scope="row">${heading}</th>
    <td>${text}</td>
  </tr>`;

const lines = (rows: TemplateResult[], kind = '') =>
  html`<table class="lines ${kind}">
    ${rows}
  </table>`;

const heads = (labels: string[]) =>
  html`<thead>
    <tr>
      ${labels.map((label) => html`<th scope="col">${label}</th>`)}
    </tr>
  </thead>`;

/** More letters than this would take a third line in the labels' column. */
const LONG_LABEL = 20;

/** What chooses each row, and what happens. */
const byLabel = ({ rows }: Sheet, marks: Marks) =>
  lines(
    rows.map((row) =>
      row.label.length > LONG_LABEL
        ? html`<tr>
            <td colspan="2"><b>${row.label}:</b> ${row.text}${marks(row)}</td>
          </tr>`
        : line(withDashes(row.label), html`${nameOf(row)}${row.text}${marks(row)}`),
    ),
  );

/** The one column's rolls, with the chart's own code for each row. */
const byRoll = ({ rows }: Sheet, marks: Marks) =>
  lines(
    rows.map((row) =>
      line(
        html`${withDashes(row.cells.join())} <span class="code">${row.label}</span>`,
        html`${nameOf(row)}${row.text}${marks(row)}`,
      ),
    ),
  );

/** The usual case, then each column in which it goes otherwise. */
function byCase({ rows, columns }: Sheet, marks: Marks): TemplateResult {
  const cases = (row: SheetRow) =>
    row.cells.map((cell, index) => {
      if (index === 0) return cell;
      return cell === row.cells[0] ? nothing : html` <i>${columns[index]?.label}:</i> ${cell}`;
    });
  return lines(
    rows.map((row) => line(withDashes(row.label), html`${nameOf(row)}${cases(row)}${marks(row)}`)),
    'short',
  );
}

/** The rolls in each column lead to a code, which is explained below. */
const byColumn = ({ rows, columns }: Sheet, marks: Marks) => html`
  <table class="ranges">
    ${heads(['', ...columns.map(({ label }) => label)])}
    ${rows.map(
      ({ label, cells }) =>
        html`<tr>
          <th scope="row">${label}</th>
          ${cells.map((cell) => html`<td>${withDashes(cell)}</td>`)}
        </tr>`,
    )}
  </table>
  ${lines(
    rows.map((row) => line(row.label, html`${nameOf(row)}${row.text}${marks(row)}`)),
    'short',
  )}
`;

/** Every column as it is. */
function asGrid({ rows, columns, heading }: Sheet, marks: Marks): TemplateResult {
  const hasText = rows.some(({ text }) => text);
  return html`<table class="grid">
    ${heads([withDashes(heading), ...columns.map(({ label }) => label), ...(hasText ? [''] : [])])}
    ${rows.map(
      (row) =>
        html`<tr>
          <th scope="row">${withDashes(row.label)}${marks(row)}</th>
          ${row.cells.map((cell) => html`<td>${cell}</td>`)} ${hasText ? html`<td>${row.text}</td>` : nothing}
        </tr>`,
    )}
  </table>`;
}

/** An owner may give a row for each of 56 numbers. Those that say the same share a line, to spare the page. */
function mergeAlike(rows: SheetRow[]): SheetRow[] {
  const merged = new Map<string, SheetRow>();
  for (const row of rows) {
    // Rows that no roll chooses are read in order, so each keeps its place.
    const says = row.rolls.flat().length > 0 ? JSON.stringify([row.text, row.cells, row.notes]) : row.id;
    const earlier = merged.get(says);
    merged.set(says, earlier ? { ...earlier, label: `${earlier.label}, ${row.label}` } : row);
  }
  return [...merged.values()];
}

/** A chart's table, in the shape that is quickest to read on paper. */
export function tableOf(sheet: Sheet, marks: Marks): TemplateResult {
  const { columns, rows, ruleset } = sheet;
  if (!ruleset) return asGrid({ ...sheet, rows: mergeAlike(rows) }, marks);
  if (columns.length === 0) return byLabel(sheet, marks);
  if (rows.every(({ rolls }) => rolls.length === 0)) return asGrid(sheet, marks);
  if (rows.some(({ rolls }) => rolls.length < columns.length)) return byCase(sheet, marks);
  return columns.length === 1 ? byRoll(sheet, marks) : byColumn(sheet, marks);
}
