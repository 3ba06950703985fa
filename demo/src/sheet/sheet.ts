import { html, nothing, type TemplateResult } from 'lit';
import type { Play, Rulings, Step } from 'smallball/core';
import type { Sheet } from 'smallball/sheet';
import { sheetFor } from '../site/charts.js';
import { placeNotes, type Notes } from './notes.js';
import { byNumber, weightsOf } from './numbers.js';
import { tableOf, withDashes, type Marks } from './tables.js';

/** It is printed across the page, above the two columns. */
const isByNumber = ({ id }: Sheet) => id === 'classic/sacrifice';

const isBuiltIn = ({ ruleset }: Sheet) => ruleset !== null;

const sentence = ({ origin, text }: Step) =>
  origin === 'baseball' ? html` <i>By baseball’s rules:</i> ${text}` : ` ${text}`;

function section(sheet: Sheet, notes: Notes): TemplateResult {
  const marks: Marks = (row) => notes.marks(sheet, row);
  const table = isByNumber(sheet) ? byNumber : tableOf;
  return html`<section class=${isBuiltIn(sheet) ? 'built-in' : 'house'}>
    <h2><span>${sheet.title}${notes.marks(sheet)}</span> <small>${withDashes(sheet.readBy)}</small></h2>
    ${
      sheet.rows.length > 0
        ? table(sheet, marks)
        : html`<p>We don’t have this table. Use the game’s own, or enter it on our page to print it here.</p>`
    }
    <p>${sheet.needs && `It needs ${sheet.needs}.`}${notes.under(sheet).map(sentence)}</p>
  </section>`;
}

/** A game's charts on one page. It is made from the charts and the rulings alone, so no play can show on it. */
export function printedSheet(
  game: string,
  charts: Play['chart'][],
  rulings: Partial<Rulings>,
): TemplateResult {
  const sheets = charts.map((chart) => sheetFor(chart, rulings)).flatMap((sheet) => [sheet, ...sheet.onward]);
  const notes = placeNotes(sheets);
  const sections = (which: (sheet: Sheet) => boolean) =>
    sheets.filter(which).map((sheet) => section(sheet, notes));
  const { diceChart } = rulings;
  const usesDiceChart = sheets.some((sheet) => sheet.rulings.includes('diceChart'));
  return html`
    <h1>${game}: situational charts <small>Unofficial. Raised numbers are our readings.</small></h1>
    ${sections(isByNumber)}
    <div class="columns">
      ${sections((sheet) => isBuiltIn(sheet) && !isByNumber(sheet))}
      ${usesDiceChart && typeof diceChart === 'object' ? weightsOf(diceChart) : nothing}
      ${sections((sheet) => !isBuiltIn(sheet))}
      <section>
        <h2>Every play</h2>
        <p>
          ${notes.common.map(sentence)} “Move up” is one base, and outs are made in the order given. The play
          stops at the third out, and on the game’s charts no run counts with it.
        </p>
      </section>
    </div>
    <section class="readings">
      <h2>Our readings</h2>
      <p>${notes.readings.map(({ text }, index) => html`<b>${index + 1}</b>&nbsp;${text} `)}</p>
    </section>
  `;
}
