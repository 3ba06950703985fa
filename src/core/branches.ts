import type { Chart } from './chart.js';
import { sum } from './dice.js';
import type { InputSpec, InputValue } from './inputs.js';
import type { Path, Play } from './play.js';
import { Turn, type Band } from './turn.js';

type Option = [value: InputValue, chance: number];

/** One option for each band of values that the chart tells apart. */
function optionsFor({ values, dice }: InputSpec, band: Band = (value) => value): Option[] {
  const weights = dice?.weights;
  const whole = weights ? sum(weights) : values.length;
  const bands = new Map<unknown, Option>();
  values.forEach((value, i) => {
    const key = band(value as number);
    const option = bands.get(key) ?? [value as InputValue, 0];
    if ((option[1] += (weights?.[i] ?? 1) / whole)) bands.set(key, option);
  });
  return [...bands.values()];
}

/** Every way through a chart, with its chance, answering in turn each missing input that `varies`. */
export function* branches(
  chart: Chart,
  play: Play,
  varies: (spec: InputSpec, pathSoFar: Path) => unknown,
): Generator<[Turn, number]> {
  // An odometer: each fork holds the options still to try, the current one first.
  const forks: Option[][] = [];
  do {
    let depth = 0;
    let chance = 1;
    const turn = new Turn(chart, play, (_, spec, band, path) => {
      if (!varies(spec, path)) return;
      const option = (forks[depth++] ??= optionsFor(spec, band))[0]!;
      chance *= option[1];
      return option[0];
    });
    yield [turn, chance];
    while (forks.at(-1)?.length === 1) forks.pop();
  } while (forks.at(-1)?.shift());
}
