import { css } from 'lit';

export const rollerStyles = css`
  .throw {
    min-height: 3.5em;
  }
  .throw .main {
    max-width: 12em;
    margin-left: auto;
  }
  [part='result'] {
    min-height: 1.3em;
    outline: 0;
  }
`;
