import { css } from 'lit';

export const baseStyles = css`
  /* Colours are mixed with the page's text colour, so they follow a light or a dark page. */
  :host {
    display: block;
    min-width: 0;
    margin-block: 0.5em;
    --accent: var(--smallball-accent, #1b7350);
    --fill: var(--accent);
    --on-fill: var(--smallball-on-accent, #fff);
    --line: var(--smallball-border, color-mix(in srgb, currentColor 16%, transparent));
    --soft: color-mix(in srgb, currentColor 5%, transparent);
    --dim: color-mix(in srgb, currentColor 86%, transparent);
    --radius: var(--smallball-radius, 0.7em);
    --out: var(--smallball-out, color-mix(in srgb, #ee452c 76%, currentColor));
  }
  /* Where a colour can be derived from another, a dark page gets a light accent, and any accent legible text. */
  @supports (color: oklch(from currentColor l c h)) {
    :host {
      --accent: var(--smallball-accent, oklch(from currentColor clamp(0.45, (l - 0.6) * 99, 0.79) 0.095 160));
      --on-fill: var(--smallball-on-accent, oklch(from var(--accent) clamp(0.2, (0.62 - l) * 99, 1) 0 0));
      --fill: var(--smallball-accent, oklch(from currentColor calc(0.88 - l * 0.43) 0.095 160));
    }
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  /* A page's rule for :focus would outline the whole element whenever a control in it has the focus. */
  :host(:focus:not(:focus-visible)) {
    outline: none !important;
  }
  .good {
    --tone: color-mix(in srgb, #18a560 72%, currentColor);
  }
  .bad {
    --tone: var(--out);
  }
  .plain {
    --tone: color-mix(in srgb, #3b7fe0 72%, currentColor);
  }
  .none {
    --tone: color-mix(in srgb, #8a918e 72%, currentColor);
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }
  .card,
  .error,
  .field {
    line-height: 1.3;
    text-align: start;
    text-indent: 0;
    text-transform: none;
    white-space: normal;
    direction: ltr;
    letter-spacing: normal;
    word-break: normal;
    overflow-wrap: break-word;
  }
  .card,
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-width: 0;
  }
  .card {
    padding: 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--smallball-background);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35em;
  }
  .small {
    font-size: 0.85em;
  }
  .dim {
    color: var(--dim);
  }
  .error {
    margin-block: 0.3em;
    padding: 0.3em 0.6em;
    border-inline-start: 0.25em solid var(--out);
    background: var(--soft);
  }
  /* On a page with no doctype, tables do not inherit these. */
  button,
  input,
  table {
    font: inherit;
    color: inherit;
  }
  button,
  input {
    min-height: 2.25em;
    max-width: 100%;
    padding: 0 0.7em;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
    background: var(--soft);
    touch-action: manipulation;
  }
  button,
  summary {
    cursor: pointer;
  }
  :disabled {
    cursor: default;
    opacity: 0.45;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: 1px;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px double Highlight !important;
    }
  }
  @media print {
    .controls {
      display: none !important;
    }
  }
`;
