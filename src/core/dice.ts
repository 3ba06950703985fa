export const DICE = ['d6', '2d6', '3d6', 'd10', 'd20', 'd66', 'd100', '1-56'] as const;
export type DiceName = (typeof DICE)[number];

/** A number as it is read, or the faces of several d6. */
export type Roll = number | readonly number[];

export interface Dice {
  name: DiceName;
  values: readonly number[];
  /** How often each value comes up; evenly when absent. */
  weights?: readonly number[];
  /** How many d6 are added together, when there are several. */
  pool?: number;
}

export const range = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, i) => low + i);

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const total = (roll: Roll): number => (typeof roll === 'object' ? sum(roll) : roll);

export const D6: Dice = { name: 'd6', values: range(1, 6) };
export const D10: Dice = { name: 'd10', values: range(0, 9) };
export const D100: Dice = { name: 'd100', values: range(0, 99) };
export const NUMBER: Dice = { name: '1-56', values: range(1, 56) };
export const TWO_D6: Dice = {
  name: '2d6',
  values: range(2, 12),
  weights: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
  pool: 2,
};

/** The d10 and d100 stand twice, because some tables count them from 1. */
export const ALL_DICE: readonly Dice[] = [
  D6,
  TWO_D6,
  {
    name: '3d6',
    values: range(3, 18),
    weights: [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1],
    pool: 3,
  },
  D10,
  { name: 'd10', values: range(1, 10) },
  { name: 'd20', values: range(1, 20) },
  { name: 'd66', values: range(11, 66).filter((value) => D6.values.includes(value % 10)) },
  D100,
  { name: 'd100', values: range(1, 100) },
  NUMBER,
];

export function throwDice({ values, weights, pool }: Dice, random: () => number): Roll {
  if (pool)
    return Array<Dice>(pool)
      .fill(D6)
      .map((die) => throwDice(die, random) as number);
  if (!weights) return values[Math.floor(random() * values.length)] ?? values.at(-1)!;
  let left = random() * sum(weights);
  return values.find((_, i) => (left -= weights[i]!) < 0) ?? values.at(-1)!;
}

export const describeRoll = (roll: Roll): string =>
  typeof roll === 'object' ? `${sum(roll)} (${roll.join('+')})` : `${roll}`;

/** Reads a list of numbers and ranges, such as `2, 5-7`. */
export const expandRolls = (text: string): number[] =>
  [...text.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, low, high]) => range(+low!, +(high ?? low!)));
