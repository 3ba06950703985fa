import { D10, D100, D6, NUMBER, range, TWO_D6, type Dice, type Roll } from './dice.js';
import { capitalize } from './words.js';

export const BUNT_GRADES = ['A', 'B', 'C', 'D', 'F'] as const;
const PITCHES = ['wheelhouse', 'patient', 'tough', 'in-play'] as const;
const COACH_CHOICES = ['hold', 'safe', 'out'] as const;
const PITCHER_CARDS = ['other', 'walk', 'strikeout', 'batter-out'] as const;
const SQUEEZES = ['suicide', 'safety'] as const;
export const AT_BATS = ['single', 'double', 'triple', 'home-run', 'walk', 'strikeout', 'out'] as const;
const BATTER_CARDS = [
  'walk',
  'single',
  'long-single',
  'double',
  'triple',
  'home-run',
  'ground-first',
  'ground-second',
  'ground-short',
  'ground-third',
  'ground-pitcher',
  'long-fly',
  'strikeout',
  'line-infield',
  'other-out',
] as const;

/** All that a chart can read. */
export interface Inputs {
  /** The classic game's 1-56. */
  number?: number;
  /** The total of two d6, or their faces. */
  twoD6?: Roll;
  homeTwoD6?: Roll;
  fielderD6?: number;
  errorD6?: number;
  d10?: number;
  d100?: number;
  /** A house chart's dice. */
  roll?: Roll;
  batterRun?: number;
  runner1Run?: number;
  runner2Run?: number;
  runner3Run?: number;
  batterDp?: number;
  pitcherDp?: number;
  pitcherE?: number;
  catcherE?: number;
  firstBaseE?: number;
  thirdBaseE?: number;
  buntGrade?: (typeof BUNT_GRADES)[number];
  /** A position's number, 1-9. */
  fielder?: number;
  pitch?: (typeof PITCHES)[number];
  batterCard?: (typeof BATTER_CARDS)[number];
  atBat?: (typeof AT_BATS)[number];
  coachChoice?: (typeof COACH_CHOICES)[number];
  pitcherCard?: (typeof PITCHER_CARDS)[number];
  squeeze?: (typeof SQUEEZES)[number];
  misses?: 0 | 1;
  infieldIn?: boolean;
  hitAndRun?: boolean;
  pinchHitter?: boolean;
  buntedForHit?: boolean;
}

export type InputName = keyof Inputs;
export type InputValue = NonNullable<Inputs[InputName]>;
/** An input's value with any faces added up. */
export type Reading = string | number | boolean;
export type InputKind = 'die' | 'rating' | 'card' | 'decision' | 'condition';

export interface InputSpec {
  kind: InputKind;
  label: string;
  /** A condition's default comes first. */
  values: readonly Reading[];
  dice?: Dice;
}

export const die = (label: string, dice: Dice): InputSpec => ({
  kind: 'die',
  label,
  values: dice.values,
  dice,
});
const rating = (label: string, values: readonly Reading[] = range(0, 12)): InputSpec => ({
  kind: 'rating',
  label,
  values,
});
const card = (label: string, values: readonly Reading[]): InputSpec => ({ kind: 'card', label, values });
const condition = (label: string, values: readonly Reading[] = [false, true]): InputSpec => ({
  kind: 'condition',
  label,
  values,
});

export const INPUTS: Record<InputName, InputSpec> = {
  number: die('Number', NUMBER),
  twoD6: die('Two d6', TWO_D6),
  homeTwoD6: die('Two d6 at home', TWO_D6),
  fielderD6: die('Fielder d6', D6),
  errorD6: die('Error d6', D6),
  d10: die('d10', D10),
  d100: die('d100', D100),
  roll: { kind: 'die', label: 'Roll', values: range(0, 100) },
  batterRun: rating('Batter RUN'),
  runner1Run: rating('RUN on first'),
  runner2Run: rating('RUN on second'),
  runner3Run: rating('RUN on third'),
  batterDp: rating('Batter DP'),
  pitcherDp: rating('Pitcher DP'),
  pitcherE: rating('Pitcher E', range(0, 6)),
  catcherE: rating('Catcher E', range(0, 6)),
  firstBaseE: rating('First base E', range(0, 6)),
  thirdBaseE: rating('Third base E', range(0, 6)),
  buntGrade: rating('Bunt grade', BUNT_GRADES),
  fielder: card('Fielder', range(1, 9)),
  pitch: card('Pitch', PITCHES),
  batterCard: card('Batter’s card', BATTER_CARDS),
  atBat: card('At bat', AT_BATS),
  coachChoice: { kind: 'decision', label: 'Coach’s Choice result', values: COACH_CHOICES },
  pitcherCard: condition('Pitcher’s card', PITCHER_CARDS),
  squeeze: condition('Squeeze', SQUEEZES),
  misses: condition('Missed one bunt', [0, 1]),
  infieldIn: condition('Infield in'),
  hitAndRun: condition('Hit and run'),
  pinchHitter: condition('Pinch hitter'),
  buntedForHit: condition('Tried it already'),
};

/** The inputs or rulings that have a value and pass the test. */
export const pickDefined = <Values extends object = Inputs>(
  values: Values | undefined,
  keep: (name: keyof Values) => unknown = () => true,
): Values =>
  Object.fromEntries(
    Object.entries(values ?? {}).filter(([name, value]) => value !== undefined && keep(name as keyof Values)),
  ) as Values;

export const isDie = (name: InputName): boolean => INPUTS[name].kind === 'die';

export const withoutDice = (inputs?: Inputs): Inputs => pickDefined(inputs, (name) => !isDie(name));

const POSITIONS = ['P', 'C', '1B', '2B', '3B', 'SS', 'LF', 'CF', 'RF'];

export function labelValue(name: InputName, value: Reading): string {
  if (typeof value === 'number') return name === 'fielder' ? `${value} ${POSITIONS[value - 1]}` : `${value}`;
  return capitalize(`${value}`.replace(/^(ground|line)-/, '$1 to ').replace('-', ' '));
}
