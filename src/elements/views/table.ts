import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { ourReading, type Chart } from '../../core/model/chart.js';
import type { Path, Play, Step } from '../../core/model/play.js';
import { abbreviateFielder } from '../../core/text/fielders.js';
import { stateRuling } from '../../core/text/rulings.js';
import { capitalize } from '../../core/text/words.js';

const ORIGINS = { chart: 'Chart', baseball: 'Baseball', ruling: 'Our reading' };

const dashed = (text: string) => text.replace(/(\d)-(?=\d)/g, '$1–');

const unbroken = (text: string) => (text.includes(' ') ? '' : 'unbroken');

const percent = (chance: number): string => `${+(chance * 100).toFixed(1)}%`;

export const renderSteps = (steps: readonly Step[]): TemplateResult[] =>
  steps.map(({ origin, text }) => html`<li><span part="origin">${ORIGINS[origin]}</span> ${text}</li>`);

interface TableView {
  rulings?: Play['rulings'];
  /** The rows to mark. */
  path?: Path;
  /** The chance of each row, or the label of what they wait for. */
  chances?: Map<string, number> | string;
  onPreview?: (row: string) => void;
}

/** A chart as it is printed: its table, then its conditions, keys and rulings. */
export function renderTable(
  chart: Chart,
  { rulings, path = [], chances, onPreview }: TableView,
): TemplateResult {
  const { id, title, heading, rows, columns = [], needs } = chart;
  const marks = path.filter((mark) => mark.chart === id);
  const marked = (column: string) => (marks[0]?.column === column ? 'marked' : '');
  const fielders = chart.specs?.fielder?.values.map((value) => abbreviateFielder(Number(value)));
  const described = rows.some(({ text }) => text);
  const odds = typeof chances === 'object' ? chances : undefined;
  const notes = [
    ...chart.notes,
    ...(chart.rulings ?? []).map((name) => ourReading(name, stateRuling(name, rulings))),
  ];

  return html`<div class="sheet">
    <table part="table" class=${(described || odds) && columns[1] ? 'wide' : ''} ?hidden=${!rows[0]}>
      <caption>
        ${title}
      </caption>
      <thead>
        <tr>
          <th scope="col">${heading}</th>
          ${described ? html`<th scope="col" class="text">Result</th>` : nothing}
          ${columns.map((column) => html`<th scope="col" class="cell ${marked(column.id)}">${column.label}</th>`)}
          ${odds && html`<th scope="col" class="chance">Chance</th>`}
        </tr>
      </thead>
      <tbody>
        ${rows.map((row) => {
          const chance = odds?.get(row.id) ?? 0;
          const label = dashed(row.label);
          return html`<tr
            part="row"
            aria-current=${ifDefined(marks.some((mark) => mark.row === row.id) ? 'true' : undefined)}
          >
            <th scope="row" class=${unbroken(row.label)}>
              ${onPreview ? html`<button title="Preview" @click=${() => onPreview(row.id)}>${label}</button>` : label}
            </th>
            ${described ? html`<td class="text">${row.text}</td>` : nothing}
            ${row.cells.map((cell, i) => html`<td class="cell ${marked(columns[i]!.id)} ${unbroken(cell)}">${dashed(cell)}</td>`)}
            ${
              odds &&
              html`<td part="chance" class="chance">
                ${percent(chance)}<svg aria-hidden="true"><rect width=${percent(chance)} height="9" /></svg>
              </td>`
            }
          </tr>`;
        })}
      </tbody>
    </table>
    <ul part="notes" class="small">
      ${typeof chances === 'string' ? html`<li class="controls">Give ${chances} to see the chances.</li>` : nothing}
      ${needs ? html`<li>${capitalize(`needs ${needs}.`)}</li>` : nothing}${fielders && html`<li>Fielded by ${fielders.join(', ')}.</li>`}${renderSteps(notes)}
    </ul>
  </div>`;
}
