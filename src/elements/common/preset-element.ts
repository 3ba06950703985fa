import type { PropertyDeclarations } from 'lit';
import { checkPresets } from '../../core/check.js';
import { INPUTS, isDie, pickDefined, type InputName, type Inputs } from '../../core/inputs.js';
import { readingsOf, RULINGS, type RulingName, type Rulings } from '../../core/rulings.js';
import { plain } from '../../core/words.js';
import type { Presets } from '../../game/store.js';
import { FormElement } from './form-element.js';
import { kebab } from './spelling.js';

/** Each attribute, with the group that it presets, its name there, and the values that it takes. */
const ATTRIBUTES: (readonly [string, keyof Presets, string, readonly unknown[]])[] = [
  ...(Object.keys(INPUTS) as InputName[])
    .filter((name) => !isDie(name))
    .map((name) => [kebab(name), 'inputs', name, INPUTS[name].values] as const),
  ...(Object.keys(RULINGS) as RulingName[]).map(
    (name) => [kebab(name), 'rulings', name, readingsOf(name)] as const,
  ),
];

const readWeights = (text: string) =>
  /\d/.test(text) &&
  plain(text)
    .match(/[^ ,;[\]]+/g)!
    .map(Number);

/** An element on which ratings, cards, conditions and rulings can be set in advance, each by its name in kebab case. */
export abstract class PresetElement extends FormElement {
  static override properties: PropertyDeclarations = {
    inputs: { attribute: false },
    rulings: { attribute: false },
  };

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES.map(([attribute]) => attribute)];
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

  protected override configure(): void {
    super.configure();
    const presets: Record<keyof Presets, Record<string, unknown>> = { inputs: {}, rulings: {} };
    for (const [attribute, group, name, values] of ATTRIBUTES) {
      const text = this.getAttribute(attribute);
      const value =
        (name === 'diceChart' && text && readWeights(text)) || this.choice(attribute, text, values);
      if (value !== undefined) presets[group][name] = value;
    }
    const inputs = this.inputs ?? undefined;
    const rulings = this.rulings ?? undefined;
    Object.assign(presets.inputs, pickDefined(inputs));
    Object.assign(presets.rulings, pickDefined(rulings));
    const problem = checkPresets({ inputs, rulings }) ?? checkPresets(presets);
    this.problem ??= problem;
    const text = problem ? '' : JSON.stringify(presets);
    if (text !== this.#presetsText) this.presets = problem ? undefined : presets;
    this.#presetsText = text;
  }
}
