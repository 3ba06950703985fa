export const DICE = ['d6', '2d6', '3d6', 'd10', 'd20', 'd66', 'd100', '1-56'] as const;
export type DiceName = (typeof DICE)[number];
/** A house chart may throw any dice. `d66-low` is two d6, read with the lower first. */
export type AnyDiceName = DiceName | `${number | ''}d${number}` | 'd66-low';

/** A number as it is read, or the faces of several dice. */
export type Roll = number | readonly number[];

export interface Dice {
  name: AnyDiceName;
  values: readonly number[];
  /** How often each value comes up; evenly when absent. */
  weights?: readonly number[];
  /** The sides of each single die. Absent for the classic number, whose dice we do not know. */
  sides?: number;
  /** How many dice are added together, when there are several. */
  pool?: number;
  /** Two dice are read as tens and ones. */
  asDigits?: boolean;
}

export const range = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, i) => low + i);

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const total = (roll: Roll): number => (typeof roll === 'object' ? sum(roll) : roll);

export const D6: Dice = { name: 'd6', sides: 6, values: range(1, 6) };
export const D10: Dice = { name: 'd10', sides: 10, values: range(0, 9) };
export const D100: Dice = { name: 'd100', sides: 10, asDigits: true, values: range(0, 99) };
/** The classic game's number, which its dice chart gives. */
export const NUMBER: Dice = { name: '1-56', values: range(1, 56) };
export const TWO_D6: Dice = {
  name: '2d6',
  sides: 6,
  pool: 2,
  values: range(2, 12),
  weights: [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1],
};

/** A seed must give the same dice in every release, so each die takes exactly one random number. */
export function throwDice({ values, weights, pool, sides = 6 }: Dice, random: () => number): Roll {
  const evenly = (count: number) => {
    const index = Math.floor(random() * count);
    return index >= 0 && index < count ? index : count - 1;
  };
  if (pool) return Array.from({ length: pool }, () => evenly(sides) + 1);
  if (!weights) return values[evenly(values.length)]!;
  let left = random() * sum(weights);
  for (const [index, value] of values.entries()) {
    left -= weights[index] ?? 0;
    if (left < 0) return value;
  }
  return values.at(-1)!;
}

/** The single dice as they lie. A total that was typed is one face. */
export function facesOf({ asDigits }: Dice, roll: Roll): number[] {
  if (typeof roll === 'object') return [...roll];
  return asDigits ? [Math.floor(roll / 10) % 10, roll % 10] : [roll];
}
