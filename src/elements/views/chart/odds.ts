import { html, type TemplateResult } from 'lit';
import { RETROSHEET_NOTICE } from '../../../core/engine/run-expectancy.js';
import type { Prospects, Span, Worth } from '../../../core/engine/worth.js';
import { runnersOn } from '../../../core/model/bases.js';
import { specOf, type Aim } from '../../../core/model/chart.js';
import { NUMBER } from '../../../core/model/dice.js';
import { withoutDice } from '../../../core/model/inputs.js';
import { rulingInForce } from '../../../core/model/rulings.js';
import { nameInput } from '../../../core/text/inputs.js';
import { count } from '../../../core/text/words.js';
import type { CardData } from '../../card/card-data.js';
import { linkButton } from '../button.js';

const AIMS: Record<Aim, (runners: number) => string> = {
  run: () => 'The run scores',
  reach: () => 'The batter reaches',
  advance: (runners) => (runners > 1 ? 'The runners move up' : 'The runner moves up'),
  'double-play': () => 'It’s a double play',
};

/** The one chance that a fan would ask for, or what it waits for. */
export function describeChance({ chart, play, outlook, die }: CardData): string {
  if (!outlook || !die) return '';
  if (outlook.waitsFor) return `The chances depend on the ${nameInput(specOf(chart, outlook.waitsFor))}.`;
  // What is certain, or impossible, is no news.
  const aim = outlook.aims.find(({ chance }) => chance > 0.005 && chance < 0.995);
  const chance =
    aim &&
    `${AIMS[aim.kind](runnersOn(play.bases).length)} ${count(Math.round(aim.chance * 100), 'time')} in 100`;
  const isAssumed =
    specOf(chart, die).dice?.name === NUMBER.name && rulingInForce('diceChart', play.rulings) === 'even';
  if (isAssumed) return `${chance ?? 'These are the chances'}, if all 56 numbers are equally likely.`;
  return chance ? `${chance}.` : '';
}

export function describeOdds(card: CardData): string {
  const { chart, play, outlook } = card;
  const chance = describeChance(card);
  const why = chance && !outlook?.waitsFor && chart.explainOdds?.(play.outs, play.inputs ?? {});
  return why ? `${chance} ${why}` : chance;
}

/** Below this, a gain or a loss rounds to no runs. */
const EVEN = 0.05;

/** What trying the play does to the runs that the inning should bring. */
export function describeWorth({ tried, standing }: Worth): string {
  const [low, high] = tried.runs.map((runs) => runs - standing.runs[0]) as Span;
  if (high - low > 2 * EVEN) return 'Is it worth it?';
  const gain = (low + high) / 2;
  if (Math.abs(gain) < EVEN) return 'About breaks even';
  return `${gain < 0 ? 'Costs' : 'Gains'} about ${Math.abs(gain).toFixed(1)} runs`;
}

const span = (figures: Span, scale: number, digits: number) =>
  [...new Set(figures.map((figure) => (figure * scale).toFixed(digits)))].join(' to ');

function verdict({ tried, standing }: Worth): string {
  const pays = (figure: keyof Prospects) => tried[figure][0] > standing[figure][0];
  const costs = (figure: keyof Prospects) => tried[figure][1] < standing[figure][0];
  if (pays('runs')) return 'The bunt pays here.';
  if (!costs('runs')) return 'It depends on the ratings.';
  return pays('scoreChance') ? 'Bunt only if one run is all you need.' : 'Swinging away is the better bet.';
}

/** The grid of when the play pays, on a page that has loaded it. Its changes are not the chart's. */
function strategyView({ chart, play, folds, form }: CardData): unknown {
  if (!form || !customElements.get('bunt-strategy')) return '';
  if (!folds.strategy)
    return html`<p>${linkButton({ label: 'See when it pays', press: () => folds.toggle('strategy') })}</p>`;
  return html`<!-- @ts-ignore: the page has loaded it --><bunt-strategy
      .chart=${chart.id}
      .bases=${play.bases}
      .outs=${play.outs}
      .inputs=${withoutDice(play.inputs)}
      .rulings=${play.rulings}
      @smallball-change=${(event: Event) => event.stopPropagation()}
    ></bunt-strategy>`;
}

export function worthView(card: CardData, worth: Worth): TemplateResult {
  const { tried, standing } = worth;
  const line = (label: string, { runs, scoreChance }: Prospects) =>
    html`<li>
      <b>${label}</b> ${span(runs, 1, 2)} runs, and you score ${span(scoreChance, 100, 0)}% of the time
    </li>`;
  const isRange = tried.runs[0] !== tried.runs[1];
  return html`<div part="worth" class="stack">
    <p>${verdict(worth)} Over the rest of the inning you can expect:</p>
    <ul>
      ${line('Bunting:', tried)}${line('Swinging away:', standing)}
    </ul>
    ${strategyView(card)}
    <p class="dim">
      ${isRange ? 'The range runs from the worst to the best of the ratings not yet given. ' : ''}These are
      averages for major-league play of 2010–2019, not the game’s cards, from Greg Stoll’s baseballstats.
      ${RETROSHEET_NOTICE}
    </p>
  </div>`;
}
