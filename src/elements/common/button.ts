import { html, nothing, type TemplateResult } from 'lit';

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
    aria-pressed=${pressed ?? nothing}
    aria-keyshortcuts=${shortcut || nothing}
    ?disabled=${disabled}
    @click=${onClick}
  >
    ${label}
  </button>`;
