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

/** Each rating, card, condition and ruling by its attribute, which is its name in kebab case. */
export const PRESET_ATTRIBUTES = new Map(
  Object.keys({ ...INPUT_READERS, ...RULING_READERS }).map((name) => [kebab(name), name]),
);

/** Reads the preset attributes, given by name, and the properties that override them. */
export function readPresets(
  attributes: Record<string, string | null>,
  properties: { inputs?: Inputs | null; rulings?: Partial<Rulings> | null },
): Read<Presets> {
  const inputs = readAttributes(attributes, INPUT_READERS);
  const rulings = readAttributes(attributes, RULING_READERS);
  const given = { inputs: properties.inputs ?? undefined, rulings: properties.rulings ?? undefined };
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
