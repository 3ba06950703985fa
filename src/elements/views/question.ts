import { html, nothing, type TemplateResult } from 'lit';
import { checkInput } from '../../core/engine/check.js';
import type { InputName, InputSpec, InputValue } from '../../core/model/inputs.js';
import { labelValue } from '../../core/text/inputs.js';
import { matchValue } from '../base/attributes.js';
import { button } from './button.js';
import { renderFaces } from './faces.js';
import { pickByKey } from './keys.js';

export interface Respondent {
  /** `moveOn` asks for the next question to take the focus. */
  respond(name: InputName, value: InputValue | undefined, moveOn?: boolean): void;
  tell(message: string): void;
}

/** Reads `7`, `07`, or faces such as `3 4` and `3+4`. What it cannot read comes back as text. */
function readTyped({ values, dice }: InputSpec, text: string): unknown {
  if (/^0+$/.test(text) && dice?.sides === 10 && values[0]) return values.at(-1);
  const digits = /^\d([ ,+-]+\d)+$/.test(text) ? text.match(/\d/g)! : [];
  const single = /^\d+$/.test(text) ? matchValue(values, text) : undefined;
  return single ?? (digits.length === dice?.pool ? digits.map(Number) : text);
}

function numberField(form: Respondent, name: InputName, spec: InputSpec, value?: InputValue): TemplateResult {
  const shown = `${value ?? ''}`.replace(/,/g, '+');
  const commit = (event: Event, moveOn?: boolean) => {
    const input = event.target as HTMLInputElement;
    const text = input.value.trim();
    if (text === shown) return;
    const typed = text ? readTyped(spec, text) : undefined;
    const problem = text && checkInput(spec.label, typed, spec);
    // The field shows the play's value, which the next render brings if it changes.
    input.value = shown;
    if (problem) form.tell(problem.message);
    else form.respond(name, typed as InputValue, moveOn);
  };
  return html`<input
    name=${name}
    aria-label=${spec.label}
    inputmode="numeric"
    autocomplete="off"
    placeholder="${spec.values[0]}-${spec.values.at(-1)}"
    .value=${shown}
    @change=${commit}
    @input=${(event: InputEvent) => {
      // A phone's keypad may have no Enter key, so there a number is entered once it can go no further.
      const text = (event.target as HTMLInputElement).value;
      const highest = `${spec.values.at(-1)}`;
      const whole = text.length >= highest.length || +text * 10 > +highest;
      if (whole && event.data && matchMedia('(pointer:coarse)').matches) commit(event, true);
    }}
    @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    @keydown=${(event: KeyboardEvent) => {
      if (event.key === 'Enter') event.preventDefault();
      if (event.key === 'Enter' || event.key === 'Tab') commit(event, event.key === 'Enter');
    }}
  />`;
}

export const checkbox = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  name: string,
): TemplateResult =>
  html`<label class="row"
    ><input
      type="checkbox"
      name=${name}
      .checked=${checked}
      @change=${({ target }: { target: HTMLInputElement }) => {
        target.checked = checked;
        onChange(!checked);
      }}
    />${label}</label
  >`;

/** The control for one input. With no form to answer it, it is only the value. */
export function renderQuestion(
  form: Respondent | undefined,
  name: InputName,
  spec: InputSpec,
  value?: InputValue,
): TemplateResult {
  const { kind, label, values, dice } = spec;
  const current = kind === 'condition' ? (value ?? values[0]) : value;
  if (form && kind === 'condition' && !values[0]) {
    return checkbox(label, !!value, (checked) => form.respond(name, values[+checked] as InputValue), name);
  }
  const typed = dice ?? (kind === 'rating' && !values[0]);
  return html`<div role="group" aria-label=${typed ? nothing : label} data-name=${name} @keydown=${pickByKey}>
    <span class="label">${label}</span>
    <div class="row">
      ${
        !form
          ? (!dice && html`<b>${labelValue(name, current as string)}</b>`) || nothing
          : typed
            ? numberField(form, name, spec, value)
            : values.map((choice) =>
                // A click with no count came from the keyboard.
                button(
                  labelValue(name, choice),
                  ({ detail }) => form.respond(name, choice as InputValue, !detail),
                  {
                    pressed: choice === current,
                    key: `${choice}`.charAt(0).toLowerCase(),
                  },
                ),
              )
      }${dice && value != null ? renderFaces(dice, value as number) : nothing}
    </div>
  </div>`;
}
