import type { Chart } from './chart.js';
import { sum } from './dice.js';
import type { InputSpec, InputValue } from './inputs.js';
import type { Play } from './play.js';
import { Turn } from './turn.js';

interface Option {
  value: InputValue;
  chance: number;
}

/** One option for each band of values that the chart tells apart. */
function optionsFor({ values, dice }: InputSpec, band?: (value: number) => unknown): Option[] {
  const weights = dice?.weights ?? values.map(() => 1);
  const whole = sum(weights);
  const bands = new Map<unknown, Option>();
  values.forEach((value, i) => {
    const key = band ? band(value as number) : value;
    const option = bands.get(key) ?? { value: value as InputValue, chance: 0 };
    option.chance += weights[i]! / whole;
    if (option.chance) bands.set(key, option);
  });
  return [...bands.values()];
}

/** Every way through a chart, with its chance, answering in turn each missing input that `varies`. */
export function* branches(
  chart: Chart,
  play: Play,
  varies: (spec: InputSpec) => unknown,
): Generator<[Turn, number]> {
  // An odometer: each fork holds the options still to try, the current one first.
  const forks: Option[][] = [];
  do {
    let depth = 0;
    let chance = 1;
    const branch = new Turn(chart, play, (_, spec, band) => {
      if (!varies(spec)) return;
      const option = (forks[depth++] ??= optionsFor(spec, band))[0]!;
      chance *= option.chance;
      return option.value;
    });
    yield [branch, chance];
    while (forks.at(-1)?.length === 1) forks.pop();
  } while (forks.at(-1)?.shift());
}
