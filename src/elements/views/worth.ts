import { html, type TemplateResult } from 'lit';
import { RETROSHEET_NOTICE } from '../../core/engine/run-expectancy.js';
import { worthOn, type Prospects, type Span } from '../../core/engine/worth.js';
import type { Chart } from '../../core/model/chart.js';
import type { Play } from '../../core/model/play.js';
import { tableRows } from './table-rows.js';

const span = (figures: Span, scale: number, digits: number) =>
  [...new Set(figures.map((figure) => (figure * scale).toFixed(digits)))].join('–');

const row = (label: string, { runs, scoreChance }: Prospects) => [
  label,
  span(runs, 1, 2),
  `${span(scoreChance, 100, 0)}%`,
];

/** Whether the bunt is worth it, for the rest of the inning. */
export function renderWorth(chart: Chart, play: Play): TemplateResult | undefined {
  const figures = worthOn(chart, play);
  return (
    figures &&
    html`<div part="worth" class="controls">
      <table>
        ${tableRows(['Is it worth it?', 'Expected runs', 'Chance to score'], row('If tried', figures.tried), row('As it stands', figures.standing))}
      </table>
      <details class="small">
        <summary>Rest of the inning in major-league play, not the game’s cards</summary>
        2010–2019, from Greg Stoll’s baseballstats. ${RETROSHEET_NOTICE}
      </details>
    </div>`
  );
}
