import { css } from 'lit';

export const chartStyles = css`
  .title {
    justify-content: space-between;
    align-items: baseline;
  }
  .title b {
    font-size: 1.2em;
  }
  .play {
    align-items: start;
    gap: 0.6em 1.2em;
  }
  .play .field {
    flex: 0 1 12em;
  }
  .play [part='situation'] {
    min-height: 2.7em;
  }
  .form {
    flex: 1 1 16em;
  }
  .line {
    padding: 0 0.35em;
    border: 1px solid;
    border-radius: 0.25em;
  }
  .line,
  .unbroken,
  .chance {
    white-space: nowrap;
  }
  .unbroken button {
    white-space: inherit;
  }

  .sheet {
    container-type: inline-size;
  }
  table {
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
  caption {
    text-align: start;
    font-weight: 700;
  }

  thead tr {
    border-bottom: 2px solid;
  }
  th,
  td {
    padding: 0.3em 0.4em;
    text-align: start;
  }
  th button {
    min-height: 1.7em;
    min-width: 1.7em;
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    text-decoration: underline dotted;
  }

  .marked {
    background: var(--wash);
  }
  [aria-current] {
    background: color-mix(in srgb, var(--accent) 20%, transparent);
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  [aria-current] .marked {
    font-weight: 700;
  }
  .chance {
    width: 4.8em;
    margin-left: auto;
    text-align: end;
  }
  .chance svg {
    display: block;
    width: 100%;
    height: 0.25em;
    fill: color-mix(in srgb, var(--accent) 80%, currentColor);
    background: var(--wash);
  }
  ul {
    margin-top: 0.4em;
  }
  li {
    margin: 0.2em 0;
  }
  [part='origin'] {
    padding: 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.25em;
    background: var(--wash);
  }
  @media screen {
    .paper,
    .tables > .sheet caption {
      display: none;
    }
    @container (max-width: 30em) {
      .wide tr {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
      }
      .wide tbody th {
        max-width: 50%;
      }
      .wide .text {
        flex: 1;
        min-width: 0;
      }
      .wide tr::before {
        content: '';
        order: 1;
        width: 100%;
      }
      .wide .cell {
        flex: 1;
        order: 1;
        min-width: 0;
        padding: 0.2em 0 0.2em 0.4em;
      }
    }
  }
`;
