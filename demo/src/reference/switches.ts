import { html, nothing, type TemplateResult } from 'lit';
import { defaultOf, type Address, type Ruling } from './address.js';

/** A group of radio buttons for each ruling. */
export const switches = (
  rulings: Ruling[],
  readings: Address['readings'],
  choose: (name: Ruling['name'], reading: string) => void,
): TemplateResult[] =>
  rulings.map(
    (ruling) => html`
      <fieldset>
        <legend>${ruling.title}</legend>
        ${ruling.readings.map(
          ({ value, label }) => html`
            <label>
              <input
                type="radio"
                name=${ruling.name}
                value=${value}
                .checked=${value === (readings[ruling.name] ?? defaultOf(ruling))}
                @change=${() => choose(ruling.name, value)}
              />
              <span
                >${label}
                ${value === defaultOf(ruling) ? html`<span class="hint">(default)</span>` : nothing}</span
              >
            </label>
          `,
        )}
      </fieldset>
    `,
  );
