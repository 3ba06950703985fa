import { css } from 'lit';

export const halfInningStyles = css`
  /* The page may make the element a grid or a row. */
  .card,
  .error {
    grid-column: 1 / -1;
    flex: 0 0 100%;
  }
  /* On a small phone the dice and the result are a screen apart. */
  .card {
    position: sticky;
    top: 0;
    z-index: 1;
    container-type: inline-size;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--smallball-accent, #173a2a);
    color: var(--smallball-on-accent, #fff);
  }
  ::slotted(*) {
    scroll-margin-top: 6.5em;
  }
  /* Its height does not depend on its words, so nothing under it moves. */
  .bar {
    position: relative;
    height: 5.8em;
    padding-inline: 0.8em;
  }
  p {
    height: 100%;
    overflow-y: auto;
    outline: 0;
  }
  .runs {
    line-height: 2.4;
    white-space: nowrap;
  }
  .story {
    display: block;
    font-size: 0.875em;
    line-height: 1.2;
  }
  .row {
    position: absolute;
    inset: 0 0.4em auto auto;
    gap: 0;
  }
  button {
    min-height: 2.75em;
    padding: 0 0.45em;
    border: 0;
    background: none;
    color: var(--smallball-on-accent, #9fe3bd);
    font-size: 0.875em;
    font-weight: 700;
  }
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  @container (min-width: 34em) {
    .bar {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: center;
      height: 3em;
      padding-right: 0.4em;
    }
    p {
      display: flex;
      align-items: center;
      gap: 1.2em;
    }
    .row {
      position: static;
    }
  }
  @media print {
    .card {
      border-color: #000;
      background: none;
      color: #000;
    }
  }
`;
