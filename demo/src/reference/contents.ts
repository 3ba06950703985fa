import { html, type TemplateResult } from 'lit';
import { resolve, type ChartId, type ChartInfo } from '../../../src/core/index.js';
import type { Situation } from '../../../src/core/model/bases.js';

export const anchorOf = (id: ChartId): string => id.split('/')[1]!;

function entry({ id, title }: ChartInfo, situation: Situation): TemplateResult {
  const play = resolve({ chart: id, ...situation });
  const refusal = play.status === 'refused' && play.code;
  const verdict = !refusal ? 'allowed' : refusal === 'missing-chart' ? 'no table' : 'not allowed';
  return html`
    <li class=${refusal ? 'refused' : 'allowed'}>
      <a href="#${anchorOf(id)}">${title}</a> <span>${verdict}</span>
    </li>
  `;
}

/** A link to each chart, and whether the situation allows its play. */
export const contents = (charts: ChartInfo[], situation: Situation): TemplateResult => html`
  <ul>
    ${charts.map((chart) => entry(chart, situation))}
  </ul>
`;
