import { html, svg, type TemplateResult } from 'lit';
import { specOf, type Chart } from '../../core/model/chart.js';
import { facesOf, type Dice, type Roll } from '../../core/model/dice.js';
import type { InputName, Inputs } from '../../core/model/inputs.js';
import { describeRoll } from '../../core/text/inputs.js';

const pips = (face: number) =>
  (face % 2 ? 'M12 12h0' : '') +
  ['M7 17h0M17 7h0', 'M7 7h0M17 17h0', 'M7 12h0M17 12h0'].slice(0, face >> 1).join('');

export function renderFaces(dice: Dice, roll?: Roll): TemplateResult {
  const dotted = dice.pool ? typeof roll === 'object' : dice.sides === 6;
  const outline =
    dice.sides === 10 ? 'M12 1 23 10v5L12 23 1 15v-5z' : 'M5 1h14q4 0 4 4v14q0 4-4 4H5q-4 0-4-4V5q0-4 4-4';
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
