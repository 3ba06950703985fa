import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export type Choice = [value: string | number, label: string];

/** A labelled list. With `onChange` it always shows `chosen`; without, the reader's choice stays in it. */
export const select = (
  label: string,
  name: string,
  choices: Choice[],
  chosen?: string | number,
  onChange?: (value: string) => void,
): TemplateResult =>
  html`<label class="entry"
    ><span>${label}</span
    ><select name=${name} @change=${({ target }: { target: HTMLSelectElement }) => onChange?.(target.value)}>
      ${choices.map(([value, text]) => {
        const isChosen = value === (chosen ?? '');
        return html`<option value=${value} .selected=${onChange ? live(isChosen) : isChosen}>
          ${text}
        </option>`;
      })}
    </select></label
  >`;
