export { parseChart } from './house/parse.js';
export { decodePlay, encodePlay } from './link.js';
export { charts, type ChartInfo } from './listing.js';
export { odds, type Odds } from './odds.js';
export { seededRandom } from './random.js';
export { resolve, rollDice } from './resolve.js';

export type { Bases, Outs } from './bases.js';
export type { ChartId } from './catalogue.js';
export type { DiceName } from './dice.js';
export type { HouseChart, HouseOptions } from './house/format.js';
export type { InputName, Inputs } from './inputs.js';
export type { Invalid } from './invalid.js';
export type {
  Done,
  Move,
  Needs,
  Path,
  Play,
  Question,
  RefusalCode,
  Refused,
  Resolution,
  Ruleset,
  Scoring,
  Step,
} from './play.js';
export type { Rulings } from './rulings.js';
