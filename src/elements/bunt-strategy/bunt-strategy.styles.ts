import { css } from 'lit';

export const strategyStyles = css`
  .gist,
  .key {
    margin: 0.5em var(--edge) 0;
  }
  .key .pays {
    padding: 0.05em 0.4em;
    border-radius: 0.3em;
    white-space: nowrap;
  }
  .axis {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    margin: 0 var(--edge) 0 6em;
  }
  .chart > .row.switches {
    justify-content: space-between;
    margin-top: 0.4em;
  }
  .options {
    flex: none;
  }
  .options button {
    min-height: 2.3em;
    padding-inline: 0.6em;
  }
  .figure {
    margin-block: 0.5em 0.6em;
  }
  .scroller {
    margin-inline: calc(var(--edge) - 2px);
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 0;
  }
  th,
  td {
    padding: 0;
    font-weight: 400;
  }

  .scroller table {
    border-spacing: 2px;
    font-size: 0.85em;
    text-align: center;
    white-space: nowrap;
  }
  .scroller thead th:not(.rating),
  [scope='rowgroup'] {
    font-size: 0.9em;
  }
  .scroller thead th:first-child {
    width: 4.4em;
  }
  .scroller thead th:nth-child(2) {
    width: 2em;
  }
  th.rating {
    width: 4em;
    font-weight: 700;
  }
  .scroller tbody + tbody::before {
    content: '';
    display: table-row;
    height: 0.25em;
  }
  svg {
    display: block;
    width: 2.5em;
    margin: 0 auto 0.1em;
  }
  .base {
    fill: none;
    stroke: currentColor;
    opacity: 0.5;
  }
  /* The colour of a lit base on a scoreboard, which reads as taken on a light page and a dark one. */
  .base.on {
    fill: #f0b400;
    opacity: 1;
  }

  .scroller td {
    height: 2.1em;
    border-radius: 0.3em;
  }
  td span {
    padding-inline: 0.2em;
  }
  td button {
    all: unset;
    display: block;
    width: 100%;
    line-height: 2.1;
    cursor: pointer;
    touch-action: manipulation;
    /* The explanation lies over the foot of the screen. */
    scroll-margin-bottom: 9em;
  }
  .level {
    background: var(--soft);
  }
  .slight {
    background: color-mix(in srgb, var(--out) 7%, transparent);
  }
  .clear {
    background: color-mix(in srgb, var(--out) 16%, transparent);
  }
  .heavy {
    background: color-mix(in srgb, var(--out) 28%, transparent);
  }
  .pays {
    background: var(--smallball-accent, #1b7350);
  }
  .pays > * {
    color: var(--smallball-on-accent, #fff);
    font-weight: 700;
  }
  [aria-current] {
    outline: 2px solid;
  }
  .pays[aria-current] {
    box-shadow: inset 0 0 0 2px #fff;
  }
  td :focus-visible {
    outline: 2px dotted;
    outline-offset: -4px;
  }

  /* It may lie over the grid, and the page's own background is not known, so it has one of its own. */
  .verdict {
    margin: 0.5em var(--edge);
    padding: 0.5em 0.7em 0.6em;
    border: 1px solid #fff3;
    border-radius: calc(var(--radius) * 0.8);
    background: #1e2a33;
    color: #fff;
  }
  .tapped .verdict {
    position: sticky;
    bottom: 0.5em;
  }
  .verdict .headline {
    color: color-mix(in srgb, var(--tone) 70%, #fff);
    font-size: 1.35em;
  }
  .verdict .sentence {
    font-size: 0.92em;
  }
  .endings {
    padding-inline: var(--edge);
  }
  .endings :is(th, td) {
    padding: 0.15em 0 0.15em 0.7em;
    text-align: end;
    vertical-align: top;
  }
  .endings th:first-child {
    width: 100%;
    padding-left: 0;
    text-align: start;
  }
  .endings thead th {
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  .chart .foot {
    padding-top: 0.6em;
  }
  .last {
    position: relative;
  }
  .last .link {
    position: absolute;
    inset: 0 0 auto auto;
    height: 3em;
  }
  .last summary {
    width: fit-content;
  }
  .last p,
  [part='notice'] {
    padding-bottom: 0.7em;
  }

  @media screen {
    @container (max-width: 36.99em) {
      .odd :is(td, .rating):nth-last-child(odd),
      .even :is(td, .rating):nth-last-child(even) {
        display: none;
      }
    }
  }
  @container (max-width: 19.5em) {
    .scroller {
      margin-inline: 6px;
    }
    .axis {
      margin-left: 4em;
    }
    .scroller table {
      font-size: 0.76em;
    }
    .scroller td {
      height: 2.4em;
    }
  }
  @container (min-width: 37em) {
    .halves {
      display: none;
    }
    .beside {
      display: grid;
      grid-template: auto 1fr / 55% 45%;
      align-items: start;
    }
    .beside .plot {
      grid-row: span 2;
    }
    .beside .scroller {
      margin-right: 0;
    }
  }
  @media print, (forced-colors: active) {
    .pays {
      background: none;
      outline: 2px solid;
      outline-offset: -2px;
    }
    .pays > * {
      color: inherit;
    }
  }
  @media (forced-colors: active) {
    [aria-current] {
      outline: 4px double Highlight;
    }
  }
  @media print {
    .chart {
      break-inside: avoid;
    }
    .beside {
      display: block;
    }
    .beside .scroller {
      margin-right: var(--edge);
    }
    .scroller td {
      border: 1px solid var(--line);
    }
    .verdict,
    .endings {
      display: none;
    }
    [aria-current]:not(.pays) {
      outline: 0;
    }
    .chart .foot {
      padding-bottom: 0.6em;
    }
  }
`;
