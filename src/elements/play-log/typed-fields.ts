import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LONGEST_NAME } from '../../game/model/teams.js';

export interface TypedField {
  /** What tells it from the others. */
  id: string;
  label: string;
  value?: string | number;
  placeholder?: string;
  type?: 'text' | 'number' | 'date';
  /** Takes the text so far, trimmed, or says why it cannot. */
  save(text: string, id: string): string | void;
}

/** Fields that are saved as they are typed. The one with the focus keeps its text as typed, spaces and mistakes included. */
export class TypedFields {
  #host: ReactiveElement;
  #draft?: { id: string; text: string };
  /** Why the last text was not taken. */
  problem?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  input({ id, label, value = '', placeholder = '', type = 'text', save }: TypedField): TemplateResult {
    const onInput = ({ target }: { target: HTMLInputElement }) => {
      this.#draft = { id, text: target.value };
      this.problem = save(target.value.trim(), id) ?? undefined;
      this.#host.requestUpdate();
    };
    const onBlur = () => {
      this.#draft = undefined;
      this.#host.requestUpdate();
    };
    return html`<input
      type=${type}
      aria-label=${label}
      autocomplete="off"
      autocapitalize="words"
      maxlength=${LONGEST_NAME}
      placeholder=${placeholder}
      .value=${live(this.#draft?.id === id ? this.#draft.text : `${value}`)}
      @input=${onInput}
      @blur=${onBlur}
    />`;
  }

  labelled(field: TypedField): TemplateResult {
    return html`<label class="entry"><span>${field.label}</span>${this.input(field)}</label>`;
  }
}
