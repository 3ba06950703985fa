import { html, render } from 'lit';
import { CHARTS } from '../../src/core/charts/all.js';
import { resolve, type ChartId, type Ruleset } from '../../src/core/index.js';
import type { Situation } from '../../src/core/model/bases.js';
import { RULESETS } from '../../src/core/model/play.js';
import { chartsOf, GAME_NAMES, linkedPlay, rulesetOf, tagOf } from './site/charts.js';
import { byId, createElement } from './site/dom.js';

const stage = byId('stage');
/** The visitor's runners and outs, kept from chart to chart wherever the play is allowed. */
let situation: Situation = { bases: '1--', outs: 0 };

function startOf(chart: ChartId): Situation {
  const allowed = resolve({ chart, ...situation }).status !== 'refused';
  return allowed ? situation : { bases: CHARTS.find((each) => each.id === chart)!.example, outs: 0 };
}

function choose(chart: ChartId): void {
  // A chart would open the link again as soon as it is on the page.
  if (linkedPlay()) history.replaceState(null, '', location.pathname + location.search);
  showChart(chart);
}

const choice = (label: string, pressed: boolean, chart: ChartId) =>
  html`<button type="button" aria-pressed=${pressed} @click=${() => pressed || choose(chart)}>
    ${label}
  </button>`;

function showPicker(ruleset: Ruleset, chosen?: ChartId): void {
  render(
    html`
      <div class="row" role="group" aria-labelledby="game-label">
        <span id="game-label">Game</span>
        ${RULESETS.map((game) => choice(GAME_NAMES[game], game === ruleset, `${game}/sacrifice`))}
      </div>
      <div class="row" role="group" aria-labelledby="chart-label">
        <span id="chart-label">Chart</span>
        ${chartsOf(ruleset).map(({ id, title }) => choice(title, id === chosen, id))}
      </div>
    `,
    byId('picker'),
  );
}

function showChart(chart: ChartId): void {
  const ruleset = rulesetOf(chart) ?? 'payoff';
  const { bases, outs } = startOf(chart);
  const element = createElement(tagOf(chart), { ruleset, chart, bases, outs: `${outs}` });
  byId('snippet-tag').textContent = element.outerHTML;
  stage.replaceChildren(element);
  showPicker(ruleset, chart);
}

function openLink(): boolean {
  const chart = linkedPlay()?.chart;
  if (!chart) return false;
  if (typeof chart === 'string') showChart(chart);
  else {
    stage.replaceChildren(Object.assign(document.createElement('house-chart'), { source: chart }));
    showPicker('payoff');
  }
  return true;
}

stage.addEventListener('smallball-change', (event) => {
  const { bases, outs } = (event as CustomEvent<{ state: Situation }>).detail.state;
  situation = { bases, outs };
});
addEventListener('hashchange', openLink);
if (!openLink()) showChart('payoff/sacrifice');
