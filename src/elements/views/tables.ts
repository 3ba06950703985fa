import { html, nothing, type TemplateResult } from 'lit';
import { outlookOf } from '../../core/engine/outlook.js';
import { specOf, type Chart } from '../../core/model/chart.js';
import { withoutDice } from '../../core/model/inputs.js';
import { hasDice, type ChartView } from './chart-view.js';
import { renderTable } from './table.js';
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
  const outlook =
    withOdds && hasDice(chart) ? outlookOf(chart, status.status === 'done' ? beforeRoll : play) : undefined;
  const chances = outlook?.waitsFor ? specOf(chart, outlook.waitsFor).label : outlook?.rows;
  const onward = (chart.onward ?? []).filter(({ id }) => path.some((mark) => mark.chart === id));
  const plainTable = (other: Chart) => renderTable(other, { rulings: play.rulings, path });

  return html`<div class="stack tables ${folded ? 'paper' : ''}">
    ${renderTable(chart, { rulings: play.rulings, path, chances, onPreview })}
    <div part="onward" class="stack" ?hidden=${onward.length === 0}>${onward.map(plainTable)}</div>
    ${withOdds ? renderWorth(chart, beforeRoll) : nothing}
    <div class="stack paper">
      ${forPaper.filter((other) => other !== chart && !onward.includes(other)).map(plainTable)}
    </div>
  </div>`;
}
