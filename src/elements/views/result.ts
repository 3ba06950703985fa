import { html, type TemplateResult } from 'lit';
import type { Done, Play, Resolution } from '../../core/model/play.js';
import { describeSituation } from '../../core/text/situation.js';
import { capitalize, count } from '../../core/text/words.js';
import { resultRegion } from './result-region.js';

const beforeAndAfter = (play: Play, result: Done) =>
  `${capitalize(describeSituation(play))} → ${describeSituation(result)}${result.runs ? `; ${count(result.runs, 'run')}` : ''}.`;

export const resultAsText = (play: Play, result: Done): string =>
  `${result.summary} (${result.scoring.line})\n${beforeAndAfter(play, result)}`;

/** The live region: a finished play, or else why there is none yet. */
export function renderResult(
  finished?: { play: Play; result: Done },
  status?: Resolution | false,
  prefix = '',
): TemplateResult {
  const message =
    status &&
    ('message' in status ? status.message : status.status === 'needs' && `Next: ${status.input.label}.`);
  return resultRegion(
    finished
      ? html`<p>
            <b part="line" class="line">${finished.result.scoring.line}</b>
            ${prefix + finished.result.summary}
          </p>
          <p class="small">${beforeAndAfter(finished.play, finished.result)}</p>`
      : message,
  );
}
