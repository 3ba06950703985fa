import { css } from 'lit';

export const diamondStyles = css`
  .field {
    max-width: 17em;
    margin: 0 auto;
    gap: 0.35em;
    text-align: center;
  }
  .field .row {
    justify-content: center;
  }
  .park {
    position: relative;
  }
  .park svg {
    display: block;
    width: 100%;
  }
  .grass {
    fill: var(--smallball-grass, #5ea36c);
  }
  .dirt {
    fill: var(--smallball-dirt, #dfbc8c);
  }
  .chalk,
  .trail {
    fill: none;
    stroke: #fff;
  }
  .bag {
    fill: #fff;
    stroke: #0005;
    stroke-width: 0.5;
  }
  .trail {
    stroke: var(--smallball-runner, #17335c);
    stroke-width: 1.6;
    stroke-dasharray: 0 3.3;
    stroke-linecap: round;
  }
  g circle {
    fill: var(--smallball-runner, #17335c);
    stroke: #fff;
  }
  .out circle {
    fill: var(--out);
  }
  text {
    fill: #fff;
    font: 700 7px sans-serif;
    text-anchor: middle;
  }
  button.base {
    position: absolute;
    left: 37%;
    top: 12%;
    width: 26%;
    height: 28%;
    min-height: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    outline-color: #000;
  }
  .base:hover {
    background: #fff4;
  }
  .base.first,
  .base.third {
    top: 42.5%;
    left: 65%;
  }
  .base.third {
    left: 9%;
  }
`;
