import { checkPresets } from '../../core/engine/check.js';
import { INPUTS, isDie, type Inputs } from '../../core/model/inputs.js';
import { RULINGS, type Rulings } from '../../core/model/rulings.js';
import { copyJson, keysOf, pickDefined } from '../../core/model/values.js';
import { kebab, parseWeights } from '../../core/text/spelling.js';
import { NO_PRESETS, type Presets } from '../../situation/state.js';
import { oneOf, readAttributes, type Read, type Reader } from './attributes.js';

const diceChart: Reader<unknown> = (given) =>
  /\d/.test(`${given}`) ? { value: parseWeights(`${given}`) } : oneOf(RULINGS.diceChart)(given);

const INPUT_READERS = Object.fromEntries(
  keysOf(INPUTS)
    .filter((name) => !isDie(name) && !INPUTS[name].isHouse)
    .map((name) => [name, oneOf(INPUTS[name].values)]),
);

const RULING_READERS = Object.fromEntries(
  keysOf(RULINGS).map((name) => [name, name === 'diceChart' ? diceChart : oneOf<string>(RULINGS[name])]),
);

const NAMES = Object.keys({ ...INPUT_READERS, ...RULING_READERS });

/** The attribute of each rating, card, condition and ruling, which is its name in kebab case. */
export const PRESET_ATTRIBUTES = NAMES.map(kebab);

/** Reads an element's preset attributes, and the properties that override them. */
export function readPresets(
  element: Pick<Element, 'getAttribute'> & { inputs?: Inputs | null; rulings?: Partial<Rulings> | null },
): Read<Presets> {
  const attributes = Object.fromEntries(
    NAMES.map((name, place) => [name, element.getAttribute(PRESET_ATTRIBUTES[place]!)]),
  );
  const inputs = readAttributes(attributes, INPUT_READERS);
  const rulings = readAttributes(attributes, RULING_READERS);
  const given = { inputs: element.inputs ?? undefined, rulings: element.rulings ?? undefined };
  const presets = {
    inputs: { ...inputs.values, ...pickDefined(given.inputs) },
    rulings: { ...rulings.values, ...pickDefined(given.rulings) },
  };
  const problem = checkPresets(given) ?? checkPresets(presets);
  return {
    values: problem ? NO_PRESETS : copyJson(presets),
    problems: [...inputs.problems, ...rulings.problems, ...(problem ? [problem] : [])],
  };
}
