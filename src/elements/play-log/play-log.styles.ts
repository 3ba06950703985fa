import { css } from 'lit';

export const logStyles = css`
  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }
  .tabs button {
    flex: auto;
    min-height: 2.9em;
    padding: 0 0.2em;
    border: 0;
    border-radius: 0;
    background: none;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .tabs [aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--accent);
    font-weight: 700;
  }
  a {
    color: inherit;
  }
  .write-up {
    padding: 0.7em;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--soft);
  }
  .formats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 0.4em;
  }
  .write-up label {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.5em;
    margin-inline-end: 0.8em;
  }
  [type='checkbox'] {
    width: 1.3em;
    height: 1.3em;
    margin: 0;
    accent-color: var(--accent);
  }
  samp {
    max-height: 16em;
    overflow: auto;
  }
  textarea {
    resize: vertical;
  }
  summary {
    padding: 0.4em 0;
  }
`;
