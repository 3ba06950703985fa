import { css } from 'lit';

export const rollerStyles = css`
  /* The dice shrink rather than wrap, which would move the page. */
  .row.throw,
  .row.dice {
    flex-wrap: nowrap;
    min-width: 0;
    min-height: 3.5em;
  }
  .die,
  .faces svg {
    min-width: 0;
  }
  .spare {
    display: none;
  }
  .throw .main {
    flex: none;
    min-width: 7em;
    max-width: 100%;
    margin-left: auto;
  }
  .card > p {
    min-height: 1.3em;
  }
  [part='result'] {
    outline: 0;
  }
`;
