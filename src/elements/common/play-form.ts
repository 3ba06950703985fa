import { nothing, type TemplateResult } from 'lit';
import { specOf, type Chart } from '../../core/chart.js';
import type { InputName } from '../../core/inputs.js';
import type { Play } from '../../core/play.js';
import { Turn } from '../../core/turn.js';
import { button } from './button.js';
import { renderQuestion, type Respondent } from './question.js';

export interface PlayForm extends Respondent {
  throwDice(): void;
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
  keep: (name: InputName) => unknown,
): unknown[] =>
  chart.inputs.map((name) =>
    keep(name) ? renderQuestion(form, name, specOf(chart, name), inputs![name]) : nothing,
  );

export const rollButton = (form: PlayForm, label = 'Roll', hasShortcut?: boolean): TemplateResult =>
  button(label, () => form.throwDice(), { part: 'button roll', shortcut: hasShortcut && 'r' });
