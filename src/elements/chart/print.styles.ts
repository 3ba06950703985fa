import { css } from 'lit';

export const printStyles = css`
  @media print {
    .sheet,
    .play {
      break-inside: avoid;
    }
    .small,
    table,
    thead tr,
    i {
      font-size: 1em;
    }
    th button {
      min-height: 0;
      text-decoration: none;
    }
  }
`;
