import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';

interface Options {
  pressed?: boolean;
  disabled?: boolean;
  shortcut?: string | false;
}

export const button = (
  label: string,
  onClick: (event: MouseEvent) => unknown,
  { pressed, disabled, shortcut }: Options = {},
): TemplateResult =>
  html`<button
    part="button"
    aria-pressed=${ifDefined(pressed)}
    aria-keyshortcuts=${shortcut || nothing}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${label}
  </button>`;
