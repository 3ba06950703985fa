import { css } from 'lit';

export const logStyles = css`
  .scroll {
    overflow: auto;
  }
  table {
    text-align: center;
  }
  td:last-child {
    font-weight: 700;
  }
  li {
    padding: 0.3em 0;
    border-bottom: 1px solid var(--line);
  }
  a {
    color: inherit;
  }
`;
