import { html, type TemplateResult } from 'lit';

/** The live region that says how a roll or a play ended. */
export const resultRegion = (content: unknown): TemplateResult =>
  html`<div part="result" class="result ${content ? '' : 'idle'}" role="status" tabindex="-1">
    ${content || ''}
  </div>`;
