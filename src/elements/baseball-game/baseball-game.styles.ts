import { css } from 'lit';

export const gameStyles = css`
  .head {
    justify-content: space-between;
  }
  [name='field']::slotted(*),
  .plain {
    flex: 1 1 9em;
    align-self: start;
  }
  .plain button {
    flex: 1 1 40%;
    min-height: 2.75em;
    padding: 0 0.2em;
  }
  .name {
    width: 10em;
  }
`;
