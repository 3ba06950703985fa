import { css } from 'lit';

export const logStyles = css`
  .scroll {
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }
  tr,
  li {
    border-bottom: 1px solid var(--line);
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.3em 0;
  }
  a {
    color: inherit;
  }
`;
