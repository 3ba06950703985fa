import { html, type TemplateResult } from 'lit';
import { resolve, type Play } from 'smallball/core';
import { playOf, sheetFor } from '../site/charts.js';

type Situation = Pick<Play, 'bases' | 'outs'>;

function entry(chart: Play['chart'], { bases, outs }: Situation): TemplateResult {
  const { id, title } = sheetFor(chart);
  const play = resolve({ chart, bases, outs });
  const refusal = play.status === 'refused' && play.code;
  const verdict = !refusal ? 'allowed' : refusal === 'missing-chart' ? 'no table' : 'not allowed';
  return html`
    <li class=${refusal ? 'refused' : 'allowed'}>
      <a href="#${playOf(id)}">${title}</a> <span>${verdict}</span>
    </li>
  `;
}

/** A link to each chart, and whether the situation allows its play. */
export const contents = (charts: Play['chart'][], situation: Situation): TemplateResult => html`
  <ul>
    ${charts.map((chart) => entry(chart, situation))}
  </ul>
`;
