import { html, nothing, type TemplateResult } from 'lit';
import { INPUTS, type InputName } from '../../core/inputs.js';
import { draftOf, openDraft } from '../../game/desk.js';
import { button } from '../common/button.js';
import { askedSoFar, renderQuestions, rollButton, type PlayForm } from '../common/play-form.js';
import { hasDice, type ChartView } from './view.js';

const isCondition = (name: InputName) => INPUTS[name].kind === 'condition';

/** What the play has read and what it needs next, with the rest folded away. With no form, only what it read. */
export function renderForm(
  form: PlayForm | undefined,
  { desk, play, status, finished }: ChartView,
): TemplateResult {
  const { chart, store } = desk;
  const reached = askedSoFar(chart, play);
  const questions = (keep: (name: InputName) => unknown) => renderQuestions(form, chart, play, keep);
  if (!form) {
    const matters = (name: InputName) =>
      reached(name) && (isCondition(name) ? play.inputs![name] : name in play.inputs!);
    return html`<div part="questions" class="row questions">${questions(matters)}</div>`;
  }

  const asked = (name: InputName) => isCondition(name) || reached(name);
  const spare = (name: InputName) => !asked(name) && /die|rating/.test(INPUTS[name].kind);
  const refusal = status.status === 'refused' && status.message;
  const draft = draftOf(desk);
  // A play may be complete and still unfinished: set up by the page, or reopened for correction.
  const complete = status.status === 'done' && !finished;
  const label = complete && (draft || !hasDice(chart)) ? 'Resolve' : hasDice(chart) && 'Roll';
  return html`<div part="questions" class="stack controls">
    <div class="row questions">${questions(asked)}</div>
    <div class="row">
      ${label && !refusal ? rollButton(form, label, store.carries && store.touched === desk) : nothing}
      ${refusal && finished ? html`<p class="small">${refusal}</p>` : nothing}
      ${Object.keys(draft?.typed ?? {})[0] && button('Clear', () => openDraft(desk))}
      <details class="small" ?hidden=${!!refusal || !chart.inputs.some(spare)}>
        <summary>More dice and ratings</summary>
        <div class="row questions">${questions(spare)}</div>
      </details>
    </div>
  </div>`;
}
