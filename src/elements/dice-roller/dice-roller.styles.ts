import { css } from 'lit';

export const rollerStyles = css`
  .card {
    gap: 0.2em;
    padding-bottom: 0.5em;
  }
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
    max-width: 12em;
    margin-left: auto;
  }
  .card > p {
    min-height: 1.3em;
  }
  [part='result'] {
    outline: 0;
  }
`;
