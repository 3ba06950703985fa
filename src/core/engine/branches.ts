import type { Chart } from '../model/chart.js';
import { sum } from '../model/dice.js';
import type { InputName, InputSpec, InputValue, Answer } from '../model/inputs.js';
import type { Path, Play } from '../model/play.js';
import { Turn, type Classifier } from './turn.js';

/** Values of one input that the chart has not told apart. */
interface Group {
  values: readonly Answer[];
  /** One for each value; even when absent. */
  weights?: readonly number[];
}

/** A part of a group, with its share of that group's weight. */
interface Part extends Group {
  values: Answer[];
  weights: number[];
  share: number;
}

function split({ values, weights }: Group, classify: Classifier): Part[] {
  const parts = new Map<unknown, Part>();
  const whole = weights ? sum(weights) : values.length;
  values.forEach((value, index) => {
    const weight = weights?.[index] ?? 1;
    if (weight === 0) return;
    const kind = classify(value as number);
    const part = parts.get(kind) ?? { values: [], weights: [], share: 0 };
    if (part.values.length === 0) parts.set(kind, part);
    part.values.push(value);
    part.weights.push(weight);
  });
  for (const part of parts.values()) part.share = sum(part.weights) / whole;
  return [...parts.values()];
}

/** One way through a chart, its chance, and the values of each varied input that lead that way. */
export type Branch = [turn: Turn, chance: number, groups: ReadonlyMap<InputName, Group>];

/**
 * Every way through a chart, answering in turn each missing input that `varies`.
 * Each reading of an input splits the values that its earlier readings left open, so a chart may read a die
 * any number of times and in any way.
 */
export function* branches(
  chart: Chart,
  play: Play,
  varies: (spec: InputSpec, pathSoFar: Path, name: InputName) => boolean,
): Generator<Branch> {
  // An odometer: each fork holds the parts still to try, the current one first.
  const forks: Part[][] = [];
  do {
    const open = new Map<InputName, Group>();
    let depth = 0;
    let chance = 1;
    const turn = new Turn(chart, play, (name, spec, classify, path) => {
      if (!varies(spec, path, name)) return;
      forks[depth] ??= split(
        open.get(name) ?? { values: spec.values, weights: spec.dice?.weights },
        classify,
      );
      const part = forks[depth++]?.[0];
      if (!part) return;
      open.set(name, part);
      chance *= part.share;
      return part.values[0] as InputValue;
    });
    yield [turn, chance, open];
    while (forks.at(-1)?.length === 1) forks.pop();
    forks.at(-1)?.shift();
  } while (forks.length > 0);
}

export const isThrown = ({ dice }: InputSpec): boolean => dice !== undefined;
