import { css } from 'lit';

export const diamondStyles = css`
  .field {
    max-width: 18em;
    margin: 0 auto;
    text-align: center;
  }
  .in-half-inning {
    max-width: clamp(14em, 66%, 18em);
  }
  /* Where space is short, the text twin is left to screen readers. */
  :is(.stage, .in-half-inning) .twin {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .field .row {
    min-height: 1.6em;
    justify-content: center;
  }
  .park {
    position: relative;
  }
  .park svg {
    display: block;
    width: 100%;
    overflow: visible;
    font-size: 12px;
    font-weight: 700;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-width: 2;
  }
  .grass {
    fill: var(--smallball-grass, #42935e);
  }
  .dirt {
    fill: var(--smallball-dirt, #d9b382);
  }
  .runner {
    color: var(--smallball-runner, #14294d);
  }
  .out {
    color: var(--smallball-out, #c8402b);
  }
  .park button.controls,
  .field .outs button {
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    box-shadow: none;
  }
  .park button {
    position: absolute;
    left: 39%;
    top: 22.4%;
    width: 22%;
    height: 26%;
    outline-color: #000;
  }
  @media (hover: hover) {
    .park button.controls:hover {
      background: #fff4;
    }
  }
  .park :is(.first, .third) {
    top: 47.8%;
    left: 60.7%;
  }
  .park .third {
    left: 17.3%;
  }
  .row.outs {
    gap: 0;
  }
  .outs button,
  .outs b {
    display: grid;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
  }
  .outs i {
    width: 0.85em;
    height: 0.85em;
    border: 1.5px solid var(--dim);
    border-radius: 50%;
  }
  /* Paper and forced colours drop backgrounds. */
  .outs .made {
    border-color: var(--out);
    box-shadow: inset 0 0 0 1em var(--out);
    forced-color-adjust: none;
  }
  .outs span {
    width: 3.5em;
    white-space: nowrap;
  }
`;
