import { D10, D100, D6, NUMBER, range, TWO_D6, type Dice } from './dice.js';

/** The d10 and d100 stand twice, because some tables count them from 1. */
export const ALL_DICE: readonly Dice[] = [
  D6,
  TWO_D6,
  {
    name: '3d6',
    sides: 6,
    pool: 3,
    values: range(3, 18),
    weights: [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1],
  },
  D10,
  { ...D10, values: range(1, 10) },
  { name: 'd20', sides: 20, values: range(1, 20) },
  {
    name: 'd66',
    sides: 6,
    asDigits: true,
    values: range(11, 66).filter((value) => D6.values.includes(value % 10)),
  },
  D100,
  { ...D100, values: range(1, 100) },
  NUMBER,
];
