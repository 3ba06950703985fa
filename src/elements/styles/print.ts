import { css } from 'lit';

export const printStyles = css`
  @media print {
    .sheet,
    .play {
      break-inside: avoid;
    }
    .card,
    .stack {
      gap: 0.2em;
    }
    .small,
    table {
      font-size: 1em;
    }
    caption {
      font-size: 1.2em;
    }
    th,
    td {
      padding: 1px 0.4em;
    }
    [part='origin'] {
      background: none;
      font-style: italic;
    }
    th button {
      all: unset;
    }
    li {
      display: inline-block;
      margin: 0 0.8em 0 0;
    }
  }
`;
