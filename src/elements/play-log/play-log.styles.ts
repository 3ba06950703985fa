import { css } from 'lit';

export const logStyles = css`
  .card {
    overflow-wrap: anywhere;
    font-variant-numeric: tabular-nums;
  }
  .scroll {
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9em;
    text-align: center;
  }
  tr,
  li {
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: 0.25em 0.2em;
    white-space: nowrap;
  }
  thead th {
    color: var(--dim);
    font-size: 0.85em;
  }
  tr > :first-child {
    width: 28%;
    min-width: 4.5em;
    max-width: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  [part~='score'] td:nth-last-child(3) {
    background: var(--soft);
    font-weight: 700;
  }
  [part~='box'] tr > :first-child {
    width: 42%;
  }
  [part~='box'] tbody th {
    font-weight: 400;
  }
  .substitute {
    padding-inline-start: 0.8em;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17em, 100%), 1fr));
    gap: 1.2em;
  }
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
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    padding: 0.3em 0;
  }
  li p {
    flex: 1 1 12em;
  }
  li button {
    flex: none;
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
