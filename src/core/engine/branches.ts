import type { Chart } from '../model/chart.js';
import type { InputName, InputSpec, InputValue, Reading } from '../model/inputs.js';
import type { Path, Play } from '../model/play.js';
import { Turn, type Classifier } from './turn.js';

/** Values of one input that the chart has not told apart, each with its weight. */
type Group = [value: Reading, weight: number][];

const weightOf = (group: Group) => group.reduce((whole, [, weight]) => whole + weight, 0);

const everyValue = ({ values, dice }: InputSpec): Group =>
  values
    .map((value, i): Group[number] => [value, dice?.weights?.[i] ?? 1])
    .filter(([, weight]) => weight > 0);

function split(group: Group, classify: Classifier): Group[] {
  const parts = new Map<unknown, Group>();
  for (const member of group) {
    const kind = classify(member[0] as number);
    const part = parts.get(kind) ?? [];
    part.push(member);
    parts.set(kind, part);
  }
  return [...parts.values()];
}

/**
 * Every way through a chart, with its chance, answering in turn each missing input that `varies`.
 * Each reading of an input splits the values that its earlier readings left open, so a chart may read a die
 * any number of times and in any way.
 */
export function* branches(
  chart: Chart,
  play: Play,
  varies: (spec: InputSpec, pathSoFar: Path) => boolean,
): Generator<[Turn, number]> {
  // An odometer: each fork holds the groups still to try, the current one first.
  const forks: Group[][] = [];
  do {
    const open = new Map<InputName, Group>();
    let depth = 0;
    let chance = 1;
    const turn = new Turn(chart, play, (name, spec, classify, path) => {
      if (!varies(spec, path)) return;
      const before = open.get(name) ?? everyValue(spec);
      const fork = forks[depth] ?? split(before, classify);
      forks[depth++] = fork;
      const [group = before] = fork;
      open.set(name, group);
      chance *= weightOf(group) / weightOf(before);
      return group[0]?.[0] as InputValue;
    });
    yield [turn, chance];
    while (forks.at(-1)?.length === 1) forks.pop();
    forks.at(-1)?.shift();
  } while (forks.length > 0);
}

export const isThrown = ({ dice }: InputSpec): boolean => dice !== undefined;
