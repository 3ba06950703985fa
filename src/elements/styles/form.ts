import { css } from 'lit';

export const formStyles = css`
  .row.questions {
    align-items: end;
    gap: 0.5em 0.9em;
  }
  .label {
    display: block;
    font-size: 0.875em;
    font-weight: 700;
  }
  input {
    width: 3.7em;
    padding: 0 0.4em;
    border-color: color-mix(in srgb, currentColor 55%, transparent);
    background: none;
  }
  [type='checkbox'] {
    width: 1.15em;
    margin: 0;
    accent-color: var(--accent);
  }

  [part~='roll'] {
    padding: 0 2em;
    font-weight: 700;
  }
  summary {
    padding: 0.25em 0;
  }
  .faces {
    display: flex;
    gap: 0.15em;
  }
  .faces svg {
    width: 2.25em;
    fill: #fffdf6;
    stroke: #555;
  }
  .pips {
    stroke: #222;
    stroke-width: 4;
    stroke-linecap: round;
  }
  .faces text {
    fill: #222;
    stroke: none;
    font: 700 12px sans-serif;
    text-anchor: middle;
  }
  .result {
    padding: 0.6em 0.8em;
    border-inline-start: 0.25em solid var(--accent);
    background: var(--soft);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  samp {
    display: block;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: all;
  }
  /* Live regions stay in the page while empty, so that what arrives in them is announced. */
  .idle {
    position: absolute;
    opacity: 0;
    padding: 0;
  }
`;
