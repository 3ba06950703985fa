import type { PropertyDeclarations } from 'lit';
import { checkPresets } from '../../core/check.js';
import { INPUTS, isDie, pickInputs, type InputName, type Inputs } from '../../core/inputs.js';
import { readingsOf, RULINGS, type RulingName, type Rulings } from '../../core/rulings.js';
import { plain } from '../../core/words.js';
import type { Presets } from '../../game/store.js';
import { FormElement } from './form-element.js';
import { kebab } from './spelling.js';

const INPUT_NAMES = (Object.keys(INPUTS) as InputName[]).filter((name) => !isDie(name));
const RULING_NAMES = Object.keys(RULINGS) as RulingName[];

/** An element on which ratings, cards, conditions and rulings can be set in advance, each by its name in kebab case. */
export abstract class PresetElement extends FormElement {
  static override properties: PropertyDeclarations = {
    inputs: { attribute: false },
    rulings: { attribute: false },
  };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...[...INPUT_NAMES, ...RULING_NAMES].map(kebab)];
  }

  /** Ratings, cards and conditions. They override the attributes, and a chart's override its game's. */
  declare inputs?: Inputs;
  /** Rulings. They override the attributes, and a chart's override its game's. */
  declare rulings?: Partial<Rulings>;

  /** Replaced only when the page sets something different. */
  protected presets?: Presets;
  #presetsText?: string;

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  #read<Name extends string>(names: Name[], valuesOf: (name: Name) => readonly unknown[]): object {
    return Object.fromEntries(
      names.flatMap((name) => {
        const text = this.getAttribute(kebab(name));
        const weights =
          name === 'diceChart' &&
          text &&
          /\d/.test(text) &&
          plain(text)
            .match(/[^ ,;[\]]+/g)!
            .map(Number);
        const value = weights || this.choice(kebab(name), text, valuesOf(name));
        return value === undefined ? [] : [[name, value]];
      }),
    );
  }

  protected override configure(): void {
    super.configure();
    const inputs = this.inputs ?? undefined;
    const rulings = this.rulings ?? undefined;
    const presets = {
      inputs: { ...this.#read(INPUT_NAMES, (name) => INPUTS[name].values), ...pickInputs(inputs) },
      rulings: { ...this.#read(RULING_NAMES, readingsOf), ...rulings },
    };
    const problem = checkPresets({ inputs, rulings }) ?? checkPresets(presets);
    this.problem ??= problem;
    const text = problem ? '' : JSON.stringify(presets);
    if (text !== this.#presetsText) this.presets = problem ? undefined : presets;
    this.#presetsText = text;
  }
}
