import { html, type TemplateResult } from 'lit';
import { describeSituation } from '../../../core/text/situation.js';
import { capitalize, count } from '../../../core/text/words.js';
import type { FinishedPlay } from '../../../game/actions.js';
import type { Sharing } from '../../controllers/sharing.js';
import { button } from '../button.js';
import { noticeView } from '../notice.js';
import { describeSamples, type Scene } from './scene.js';

function asText(scene: Scene, { play, result }: FinishedPlay): string {
  const runs = result.runs > 0 ? `, ${count(result.runs, 'run')} in` : '';
  return [
    `${scene.desk.chart.title}, ${describeSituation(play)}.`,
    `${result.summary} (${result.scoring.line})`,
    `${capitalize(describeSituation(result))}${runs}.`,
    describeSamples(scene),
  ]
    .join('\n')
    .trim();
}

export function shareView(scene: Scene, sharing: Sharing): TemplateResult {
  const { finished } = scene;
  if (!finished) return html`<p>Make a play, and you can copy it from here as a link or as text.</p>`;
  return html`<div class="row">
      ${button('Copy link', () => sharing.copyLink(scene.desk.chart, finished.play))}${button('Copy text', () => sharing.copy(asText(scene, finished)))}
    </div>
    ${noticeView(sharing.notice)}`;
}
