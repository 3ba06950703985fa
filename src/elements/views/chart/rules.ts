import { html, type TemplateResult } from 'lit';
import type { Chart } from '../../../core/model/chart.js';
import type { Play, Step } from '../../../core/model/play.js';
import { notesUnder } from '../../../core/sheet/rows.js';
import type { Entering } from '../../controllers/entering.js';
import { padView } from '../pad.js';
import { settingView } from '../setting.js';
import { describeSamples, type Scene } from './scene.js';

const ORIGINS = { chart: 'Chart', baseball: 'Baseball', ruling: 'Our reading' };

const stepView = ({ origin, text }: Step) =>
  html`<li><span part="origin" class="dim">${ORIGINS[origin]}</span> ${text}</li>`;

/** When the play is allowed, then the chart's keys and readings, but for those that the steps or the table have given. */
export function notesView(
  chart: Chart,
  rulings: Play['rulings'],
  steps: readonly Step[] = [],
): TemplateResult {
  const given = [...steps, ...(chart.footnotes ?? [])];
  const notes = notesUnder(chart, rulings).filter(({ text }) => !given.some((step) => step.text === text));
  return html`<ul part="notes">
    ${chart.needs ? html`<li>This play needs ${chart.needs}.</li>` : ''}${notes.map(stepView)}
  </ul>`;
}

export function rulesView(scene: Scene, form?: Entering): TemplateResult {
  const { desk, play, finished, settings } = scene;
  const samples = describeSamples(scene);
  const steps = finished?.result.steps;
  return html`${
      steps &&
      html`<div part="steps">
        <b>How it went</b>
        <ol>
          ${steps.map(stepView)}
        </ol>
        ${samples}
      </div>`
    }
    <div>
      <b>The chart’s rules</b>${notesView(desk.chart, play.rulings, steps)}
      ${scene.outlook && 'A row’s chance is that the play ends there, after any further roll.'}
    </div>
    ${
      form && settings.other.length > 0
        ? html`<div class="row settings">${settings.other.map((setting) => settingView(setting, form))}</div>
            ${settings.other.some(({ name }) => name === form.pad.current?.name) ? padView(form.pad) : ''}`
        : ''
    }`;
}
