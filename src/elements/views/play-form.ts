import { html, nothing, type TemplateResult } from 'lit';
import { Turn } from '../../core/engine/turn.js';
import { specOf, type Chart } from '../../core/model/chart.js';
import { INPUTS, type InputName, type Inputs } from '../../core/model/inputs.js';
import type { Play } from '../../core/model/play.js';
import { isAmong, isEmpty } from '../../core/model/values.js';
import { draftOf } from '../../game/desk.js';
import { button } from './button.js';
import { hasDice, type ChartView } from './chart-view.js';
import { renderQuestion, type Respondent } from './question.js';

export interface PlayForm extends Respondent {
  throwDice(): void;
  begin(typed?: Inputs): void;
}

/** Tells whether the play has read an input, or needs it next. */
export function askedSoFar(chart: Chart, play: Play): (name: InputName) => boolean {
  const { inputs, missing } = new Turn(chart, play);
  return (name) => name in inputs || name === missing;
}

/** Every input keeps its place in the list, so a field that has the focus is never reused for another. */
export const renderQuestions = (
  form: Respondent | undefined,
  chart: Chart,
  { inputs }: Play,
  keep: (name: InputName) => boolean,
): unknown[] =>
  chart.inputs.map((name) =>
    keep(name) ? renderQuestion(form, name, specOf(chart, name), inputs?.[name]) : nothing,
  );

export const rollButton = (onRoll: () => void, label = 'Roll', hasShortcut?: boolean): TemplateResult =>
  button(label, onRoll, { part: 'button roll', shortcut: hasShortcut && 'r' });

const isCondition = (name: InputName) => INPUTS[name].kind === 'condition';

/** What the play has read and what it needs next, with the rest folded away. With no form, only what it read. */
export function renderForm(
  form: PlayForm | undefined,
  { desk, play, status, finished }: ChartView,
): TemplateResult {
  const { chart, state, seat } = desk;
  const reached = askedSoFar(chart, play);
  const questions = (keep: (name: InputName) => boolean) => renderQuestions(form, chart, play, keep);
  if (!form) {
    const matters = (name: InputName) =>
      reached(name) && (isCondition(name) ? Boolean(play.inputs?.[name]) : play.inputs?.[name] !== undefined);
    return html`<div part="questions" class="row questions">${questions(matters)}</div>`;
  }

  const asked = (name: InputName) => isCondition(name) || reached(name);
  const spare = (name: InputName) => !asked(name) && isAmong(['die', 'rating'], INPUTS[name].kind);
  const refusal = status.status === 'refused' && status.message;
  const draft = draftOf(desk);
  // A play may be complete and still unfinished: set up by the page, or reopened for correction.
  const complete = status.status === 'done' && !finished;
  const label = complete && (draft || !hasDice(chart)) ? 'Resolve' : hasDice(chart) && 'Roll';
  return html`<div part="questions" class="stack controls">
    <div class="row questions">${questions(asked)}</div>
    <div class="row">
      ${label && !refusal ? rollButton(() => form.throwDice(), label, state.setup.carries && state.touched === seat.id) : nothing}
      ${refusal && finished ? html`<p class="small">${refusal}</p>` : nothing}
      ${isEmpty(draft?.typed ?? {}) ? nothing : button('Clear', () => form.begin())}
      <details class="small" ?hidden=${!!refusal || !chart.inputs.some(spare)}>
        <summary>More dice and ratings</summary>
        <div class="row questions">${questions(spare)}</div>
      </details>
    </div>
  </div>`;
}
