import { html, nothing, type TemplateResult } from 'lit';

interface Options {
  pressed?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  shortcut?: string | false;
  /** It is a `button` part, and this one too. */
  part?: string;
}

export const button = (
  label: string,
  onClick: (event: MouseEvent) => unknown,
  { pressed, expanded, disabled, shortcut, part }: Options = {},
): TemplateResult =>
  html`<button
    part=${part ? `button ${part}` : 'button'}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
    aria-keyshortcuts=${shortcut || nothing}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${label}
  </button>`;

/** A row of small buttons, which paper leaves out. */
export const buttonRow = (buttons: unknown, part?: string): TemplateResult =>
  html`<div part=${part ?? nothing} class="row small controls">${buttons}</div>`;
