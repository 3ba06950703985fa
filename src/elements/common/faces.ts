import { html, svg, type TemplateResult } from 'lit';
import { specOf, type Chart } from '../../core/chart.js';
import { describeRoll, type Dice, type Roll } from '../../core/dice.js';
import type { InputName, Inputs } from '../../core/inputs.js';
import type { RollDetail } from './events.js';

/** The single dice as they lie. A total that was typed, or a die that we do not draw, is one face. */
const facesOf = ({ name }: Dice, roll: Roll): number[] =>
  typeof roll !== 'number'
    ? [...roll]
    : name === 'd100' || name === 'd66'
      ? [Math.floor(roll / 10) % 10, roll % 10]
      : [roll];

/** One throw as `smallball-roll` reports it. */
export const detailOf = (name: InputName, dice: Dice, value: Roll): RollDetail['dice'][number] => ({
  name,
  dice: dice.name,
  value,
  faces: facesOf(dice, value),
});

const pips = (face: number) =>
  (face % 2 ? 'M12 12h0' : '') +
  ['M7 17h0M17 7h0', 'M7 7h0M17 17h0', 'M7 12h0M17 12h0'].slice(0, face >> 1).join('');

export function renderFaces(dice: Dice, roll?: Roll): TemplateResult {
  const dotted = dice.pool ? typeof roll === 'object' : /^d6/.test(dice.name);
  const outline = /^d10/.test(dice.name)
    ? 'M12 1 23 10v5L12 23 1 15v-5z'
    : 'M5 1h14q4 0 4 4v14q0 4-4 4H5q-4 0-4-4V5q0-4 4-4';
  return html`<span
    part="dice"
    class="faces"
    role="img"
    aria-label="${dice.name}: ${roll == null ? 'not thrown' : describeRoll(roll)}"
    >${(roll == null ? ['?'] : facesOf(dice, roll)).map(
      (face) =>
        html`<svg viewBox="0 0 24 24">
          <path d=${outline} />
          ${dotted && face !== '?' ? svg`<path class="pips" d=${pips(+face)} />` : svg`<text x="12" y="16.5">${face}</text>`}
        </svg>`,
    )}</span
  >`;
}

/** The dice of a finished play, where they fell. */
export const renderThrown = (chart: Chart, inputs: Inputs = {}): unknown[] =>
  Object.entries(inputs).map(([name, roll]) => {
    const { dice } = specOf(chart, name as InputName);
    return dice && renderFaces(dice, roll);
  });
