import { html, type TemplateResult } from 'lit';
import type { Rulings } from '../../../src/core/index.js';
import { rulingInForce, type RulingName } from '../../../src/core/model/rulings.js';
import { RULING_LINES, stateRuling } from '../../../src/core/text/rulings.js';
import { byId } from '../site/dom.js';
import { RULING_TITLES, weightsIn } from '../site/rulings.js';
import { parseRuling } from './address.js';

type Change = (ruling: Partial<Rulings>) => void;

const readings = (name: RulingName, rulings: Partial<Rulings>, change: Change) =>
  Object.entries(RULING_LINES[name]).map(
    ([reading, line], index) => html`
      <label>
        <input
          type="radio"
          name=${name}
          value=${reading}
          .checked=${rulingInForce(name, rulings) === reading}
          @change=${() => change({ [name]: reading })}
        />
        <span>${line} ${index ? '' : html`<span class="hint">(default)</span>`}</span>
      </label>
    `,
  );

function readWeights(field: HTMLTextAreaElement, change: Change): void {
  const ruling = parseRuling('diceChart', field.value.trim() || 'even');
  const count = weightsIn(field.value).length;
  field.ariaInvalid = `${!ruling}`;
  byId('weights-problem').textContent = ruling
    ? ''
    : `Not used yet: it takes 56 numbers of 0 or more, not all 0${count === 56 ? '' : `, and has ${count}`}.`;
  if (ruling) change(ruling);
}

const weights = (rulings: Partial<Rulings>, change: Change) => html`
  <p>${stateRuling('diceChart', rulings)}</p>
  <label for="weights" class="hint">
    If you own it, give 56 weights: how many throws lead to 1, to 2, and so on. Leave it empty for even
    chances.
  </label>
  <textarea
    id="weights"
    rows="3"
    aria-describedby="weights-problem"
    .defaultValue=${Array.isArray(rulings.diceChart) ? rulings.diceChart.join(' ') : ''}
    @input=${(event: Event) => readWeights(event.target as HTMLTextAreaElement, change)}
  ></textarea>
  <p id="weights-problem" class="problem" role="status"></p>
`;

export const switches = (names: RulingName[], rulings: Partial<Rulings>, change: Change): TemplateResult[] =>
  names.map(
    (name) => html`
      <fieldset>
        <legend>${RULING_TITLES[name]}</legend>
        ${name === 'diceChart' ? weights(rulings, change) : readings(name, rulings, change)}
      </fieldset>
    `,
  );
