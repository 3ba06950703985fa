import { css } from 'lit';

/** A book on screen. */
export const bookStyles = css`
  [part='tabs'] button {
    font-size: 0.85em;
  }
  .refused:not([aria-pressed='true']) {
    border-style: dashed;
    background: none;
    color: var(--dim);
  }
  .tables {
    columns: 19em 2;
    column-gap: 1.5em;
    margin-inline: var(--edge);
    font-size: 0.9em;
  }
  .tables section {
    padding-bottom: 0.9em;
    break-inside: avoid;
  }
  .tables header {
    flex-wrap: nowrap;
    align-items: baseline;
    gap: 0.6em;
    border-bottom: 2px solid;
  }
  .tables .chosen header {
    border-color: var(--accent);
  }
  .tables h3 {
    flex: none;
    max-width: 55%;
    margin: 0;
    font-size: 1.1em;
  }
  .tables a {
    color: inherit;
    text-decoration: none;
  }
  .tables header span,
  .tables p,
  .code {
    font-size: 0.9em;
  }
  .tables header span {
    flex: 1;
    text-align: end;
  }
  .tables p {
    margin-block: 0.25em;
  }
  .scrolled {
    overflow-x: auto;
  }
  .book table {
    width: 100%;
    border-collapse: collapse;
  }
  .book :is(th, td) {
    padding: 0.25em 0.3em;
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: top;
  }
  .book tr {
    position: relative;
  }
  .book .lines th:not([colspan='2']) {
    width: 5.5em;
  }
  .book th[colspan='2'],
  .code {
    font-weight: 400;
  }
  .book .ranges td {
    padding-inline: 0.15em 0.1em;
    border-left: 1px solid var(--line);
  }
  .book :is([part='chance'], .figures td, .figures th + th) {
    text-align: end;
  }
  [part='chance'] {
    width: 1%;
  }
  .mine {
    background: var(--soft);
    font-weight: 700;
  }
  .book :is([aria-current], .rolled) {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  [aria-current] th {
    border-left: 3px solid var(--accent);
  }
  .book summary {
    padding-block: 0.85em;
    line-height: 1.3;
  }
  @media print {
    .card.book.chart,
    :host::after {
      display: none;
    }
    :host {
      margin: 0;
    }
  }
`;
