import { css } from 'lit';

/** An author's grid. */
export const houseStyles = css`
  /* A long result runs on under its words, and not under its sign. */
  .sign {
    display: block;
    padding-left: 1em;
    text-indent: -1em;
  }
  .footnote {
    margin: 0.2em var(--edge) 0.5em;
  }
  .cells {
    overflow-x: auto;
  }
  .cells ~ p,
  table ~ p {
    margin-inline: var(--edge);
  }
  .cells .mine {
    font-weight: 700;
  }
  .cells td {
    font-size: 0.85em;
  }
  .results [aria-current] {
    background: none;
  }
  .results tbody th {
    white-space: nowrap;
  }
  .results .what {
    padding: 0;
    white-space: normal;
  }
  .results thead th + th:not(.controls),
  .cell {
    text-align: center;
  }
  .cell {
    border: 2px solid transparent;
    background: color-mix(in srgb, var(--tone) 9%, transparent) padding-box;
  }
  .cell.mine {
    background-color: color-mix(in srgb, var(--tone) 22%, transparent);
  }
  .cells .cell.rolled {
    outline: 2px solid transparent;
    background-color: color-mix(in srgb, var(--tone) 60%, #000);
    color: #fff;
    font-weight: 700;
    print-color-adjust: exact;
  }
  @media print {
    .cells.wide {
      display: block;
    }
  }
`;
