import { css } from 'lit';

export const baseStyles = css`
  :host {
    display: block;
    margin-block: 0.5em;
    --accent: var(--smallball-accent, #1b7350);
    --line: var(--smallball-border, color-mix(in srgb, currentColor 24%, transparent));
    --wash: color-mix(in srgb, currentColor 6%, transparent);
    --radius: var(--smallball-radius, 0.5em);
    --out: var(--smallball-out, #d8402f);
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  /* A page's rule for :focus would outline the whole element whenever a control in it has the focus. */
  :host(:focus:not(:focus-visible)) {
    outline: none !important;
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
    line-height: 1.35;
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
  /* Each size and style of type is a font that the first frame waits for, so there are few. */
  .small {
    font-size: 0.875em;
  }
  .error {
    margin-block: 0.3em;
    padding: 0.3em 0.6em;
    border-inline-start: 0.25em solid var(--out);
    background: var(--wash);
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
    border-radius: var(--radius);
    background: var(--wash);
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
  button:hover:enabled {
    border-color: currentColor;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: 1px;
  }
  [part~='roll'],
  [aria-pressed='true'] {
    background: var(--accent);
    color: var(--smallball-on-accent, #fff);
    outline-color: var(--accent);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border: 3px double Highlight;
    }
  }
  @media print {
    .controls {
      display: none !important;
    }
  }
`;
