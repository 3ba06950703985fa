import { html, type TemplateResult } from 'lit';
import { specOf } from '../../../core/model/chart.js';
import type { InputSpec } from '../../../core/model/inputs.js';
import type { Question } from '../../../core/model/play.js';
import { isEmpty } from '../../../core/model/values.js';
import { nameInput } from '../../../core/text/inputs.js';
import { describeBases } from '../../../core/text/situation.js';
import { capitalize } from '../../../core/text/words.js';
import { draftOf } from '../../../game/desk.js';
import type { Entering } from '../../controllers/entering.js';
import type { Pad } from '../../controllers/pad.js';
import type { Scene } from './scene.js';

/** Longer sentences are set smaller, so that they fit beside the field. */
const LONG = 84;

/** A line does not break inside throws such as 6-4-3. */
const unbroken = (sentence: string) =>
  sentence.split(/(\d(?:-\d)+)/).map((piece, i) => (i % 2 ? html`<span>${piece}</span>` : piece));

const said = (headline: unknown, sentence: string, kind = '') =>
  html`<p class="headline">${headline}</p>
    <p class="sentence ${kind} ${sentence.length > LONG ? 'long' : ''}">${unbroken(sentence)}</p>`;

function question({ name, kind }: Question, spec: InputSpec): string {
  if (kind === 'die') return `Now the ${nameInput(spec)}. Enter yours, or roll.`;
  if (kind === 'decision')
    return 'Does the runner go? Check your Coach’s Choice chart, and tap what happened.';
  if (name === 'fielder') return 'Who fields the ball?';
  return name === 'batterCard' ? 'Tap the result on the batter’s card.' : `What is the ${nameInput(spec)}?`;
}

function invitation({ die, status, desk }: Scene, hasField: boolean): string {
  let start = die ? 'Roll, or tap a die to enter yours.' : 'Tap the fielder or the row from your cards.';
  if (!die && status.status === 'needs')
    start = question(status.input, specOf(desk.chart, status.input.name));
  return hasField ? `${start} Tap a base to change the runners.` : start;
}

/** What is announced: a result, why there can be none, or what the play being entered still needs. */
function news(scene: Scene, pad?: Pad): TemplateResult | undefined {
  const { desk, play, status, shown, finished } = scene;
  const situation = capitalize(describeBases(play.bases));
  if (pad?.problem)
    return html`<p class="headline">Try again</p>
      <p part="notice" class="sentence">${pad.problem}</p>`;
  if (shown) {
    return html`<p class="small dim">
        <b part="line">${shown.result.scoring.line}</b>${finished ? '' : ' · For example'}
      </p>
      ${said(shown.call?.headline, shown.result.summary)}`;
  }
  if ('message' in status) return said('Can’t play this', status.message);
  if (pad?.typing) return said(situation, 'Press Enter when the number is in.', 'dim');
  const draft = draftOf(desk);
  if (pad?.current?.spec.dice) return said(situation, 'Tap the number that your die shows.', 'dim');
  if (status.status !== 'needs' || !draft || (isEmpty(draft.typed) && !draft.rolling)) return;
  return said(
    play.inputs?.misses ? 'Next pitch' : situation,
    question(status.input, specOf(desk.chart, status.input.name)),
  );
}

/** The headline of the card. `offer` is a way to go on from the result. */
export function callView(
  scene: Scene,
  form: Entering | undefined,
  hasField: boolean,
  offer?: unknown,
): TemplateResult {
  const content = news(scene, form?.pad);
  const tone = form?.pad.problem ? 'bad' : scene.shown?.call?.tone;
  return html`<div class="call ${tone ?? ''}">
    <div part="result" role="status" tabindex="-1">${content}</div>
    ${content ? offer : said(capitalize(describeBases(scene.play.bases)), form ? invitation(scene, hasField) : '', 'dim controls')}
  </div>`;
}
