import { html, nothing, type TemplateResult } from 'lit';
import { CHARTS } from '../../core/catalogue.js';
import type { Chart } from '../../core/chart.js';
import { withoutDice } from '../../core/inputs.js';
import { rowChances } from '../../core/rows.js';
import { renderTable } from './table.js';
import { hasDice, type ChartView } from './view.js';
import { renderWorth } from './worth.js';

interface Options {
  /** The charts behind the element's tabs, once the page has been printed. */
  forPaper: Chart[];
  folded: boolean;
  oddsAllowed: boolean;
  onPreview?: (row: string) => void;
}

/** The chart's table with its odds, then the tables that the play went on to. */
export function renderTables(
  { desk: { chart }, play, status, shown }: ChartView,
  { forPaper, folded, oddsAllowed, onPreview }: Options,
): TemplateResult {
  const { path = [] } = shown?.result ?? ('path' in status ? status : {});
  const withOdds = oddsAllowed && !folded && !('message' in status);
  const beforeRoll = { ...play, inputs: withoutDice(play.inputs) };
  const chances =
    withOdds && hasDice(chart) ? rowChances(chart, status.status === 'done' ? beforeRoll : play) : undefined;
  const onward: Chart[] = CHARTS.filter(
    ({ id }) => id !== chart.id && path.some((mark) => mark.chart === id),
  );
  const plainTable = (other: Chart) => renderTable(other, { rulings: play.rulings, path });

  return html`<div class="stack tables ${folded ? 'paper' : ''}">
    ${renderTable(chart, { rulings: play.rulings, path, chances, onPreview })}
    <div part="onward" class="stack" ?hidden=${!onward[0]}>${onward.map(plainTable)}</div>
    ${withOdds ? renderWorth(beforeRoll) : nothing}
    <div class="stack paper">
      ${forPaper.filter((other) => other !== chart && !onward.includes(other)).map(plainTable)}
    </div>
  </div>`;
}
