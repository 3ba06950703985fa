import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../../core/model/play.js';
import type { Sheet, SheetRow } from '../../../core/sheet/sheet.js';
import type { Contents } from '../contents.js';
import { placeNotes, type Notes } from './notes.js';
import { byNumber, weightsOf } from './numbers.js';
import { tableOf, withDashes, type Medium } from './tables.js';

/** It is printed across the page, above the two columns. */
const isByNumber = ({ id }: Sheet) => id === 'classic/sacrifice';

const isBuiltIn = ({ ruleset }: Sheet) => ruleset !== null;

const sentence = ({ origin, text }: Step) =>
  origin === 'baseball' ? html` <i>By baseball’s rules:</i> ${text}` : ` ${text}`;

/** An author may give a row for each of 56 numbers. Those that say the same share a line, to spare the page. */
function mergeAlike(rows: SheetRow[]): SheetRow[] {
  const merged = new Map<string, SheetRow>();
  for (const row of rows) {
    const { name, label, text, cells, notes, rolls } = row;
    // Rows that no roll chooses are read in order, so each keeps its place.
    const says = rolls.length === 1 ? JSON.stringify([name !== label && name, text, cells, notes]) : row.id;
    const earlier = merged.get(says);
    const labels = `${earlier?.label}, ${label}`;
    merged.set(says, earlier ? { ...row, label: labels, name: name === label ? labels : name } : row);
  }
  return [...merged.values()];
}

function section(sheet: Sheet, notes: Notes): TemplateResult {
  const paper: Medium = {
    row: (_, label, cells) =>
      cells
        ? html`<tr>
            <th scope="row">${label}</th>
            ${cells}
          </tr>`
        : html`<tr>
            <td colspan="2">${label}</td>
          </tr>`,
    marks: (row) => notes.marks(sheet, row),
    cell: (_row, _column, content) => html`<td>${content}</td>`,
  };
  const rows = isBuiltIn(sheet) ? sheet.rows : mergeAlike(sheet.rows);
  const table = isByNumber(sheet) ? byNumber(sheet, paper.marks) : tableOf({ ...sheet, rows }, paper);
  return html`<section class=${isBuiltIn(sheet) ? 'built-in' : 'house'}>
    <h2><span>${sheet.title}${notes.marks(sheet)}</span> <small>${withDashes(sheet.readBy)}</small></h2>
    ${rows.length > 0 ? table : html`<p>We don’t have this table. Use the game’s own.</p>`}
    <p>${sheet.needs && `It needs ${sheet.needs}.`}${notes.under(sheet).map(sentence)}</p>
  </section>`;
}

/** A game's tables on one page. It is made from the charts and the rulings alone, so no play can show on it. */
export function printedSheet({ name, tables, weights }: Contents): TemplateResult {
  const sheets = tables.map(({ sheet }) => sheet);
  const notes = placeNotes(sheets);
  const sections = (which: (sheet: Sheet) => boolean) =>
    sheets.filter(which).map((sheet) => section(sheet, notes));
  const isOurs = sheets.some(isBuiltIn);
  const everyPlay = html`<section>
    <h2>Every play</h2>
    <p>
      ${notes.common.map(sentence)} “Move up” is one base, and outs are made in the order given. The play
      stops at the third out, and on the game’s charts no run counts with it.
    </p>
  </section>`;
  return html`<div class="sheet">
    <h1>
      ${name}${isOurs ? html`: situational charts <small>Unofficial. Raised numbers are our readings.</small>` : ''}
    </h1>
    ${sections(isByNumber)}
    <div class="halves">
      ${sections((sheet) => isBuiltIn(sheet) && !isByNumber(sheet))} ${weights ? weightsOf(weights) : nothing}
      ${sections((sheet) => !isBuiltIn(sheet))} ${isOurs ? everyPlay : nothing}
    </div>
    <section class="readings" ?hidden=${notes.readings.length === 0}>
      <h2>Our readings</h2>
      <p>${notes.readings.map(({ text }, index) => html`<b>${index + 1}</b>&nbsp;${text} `)}</p>
    </section>
  </div>`;
}
