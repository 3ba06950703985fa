import { D10, D100, D6, NUMBER, range, TWO_D6, type Dice, type Roll } from './dice.js';
import { pickDefined } from './values.js';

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
  /** A house chart's dice, in the order that its tables ask for them. */
  roll?: Roll;
  roll2?: Roll;
  roll3?: Roll;
  roll4?: Roll;
  roll5?: Roll;
  roll6?: Roll;
  /** A number that a house chart compares a roll with, or adds to it. */
  rating?: number;
  rating2?: number;
  rating3?: number;
  rating4?: number;
  /** One of a house chart's headings or rows, counted from 1. */
  choice?: number;
  choice2?: number;
  choice3?: number;
  choice4?: number;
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
export type Answer = string | number | boolean;
export type InputKind = 'die' | 'rating' | 'card' | 'decision' | 'condition';

export interface InputSpec {
  kind: InputKind;
  label: string;
  /** A condition's default comes first. */
  values: readonly Answer[];
  /** What a reader is shown for each value, where an author has named them. */
  labels?: readonly string[];
  dice?: Dice;
  /** Whom a rating or condition describes, which decides how long a game remembers it. */
  holder?: 'batter' | 'runner' | 'defence';
  /** What a chart outside a game takes until the reader gives a value. The core never assumes it. */
  sample?: Answer;
  /** So few plays read it that a chart shows it only then. */
  isRare?: boolean;
  /** Each house chart gives it a meaning of its own, so no attribute presets it. */
  isHouse?: boolean;
  /** Its name inside a sentence, where that is not the label in lower case. */
  phrase?: string;
  /** What stands under a die, where the label is too long for that. */
  caption?: string;
}

export const die = (label: string, dice: Dice, phrase?: string): InputSpec => ({
  kind: 'die',
  label,
  values: dice.values,
  dice,
  phrase,
});
const rating = (
  label: string,
  holder: InputSpec['holder'],
  sample: Answer,
  values: readonly Answer[] = range(0, 12),
): InputSpec => ({
  kind: 'rating',
  label,
  values,
  holder,
  sample,
});
const runnerRating = (label: string) => ({ ...rating(label, 'runner', 6), phrase: 'runner’s RUN' });
const errorRating = (label: string) => ({ ...rating(label, 'defence', 3, range(0, 6)), isRare: true });
const card = (label: string, values: readonly Answer[]): InputSpec => ({ kind: 'card', label, values });
const condition = (label: string, values: readonly Answer[] = [false, true]): InputSpec => ({
  kind: 'condition',
  label,
  values,
});

const HOUSE_ROLL: InputSpec = { kind: 'die', label: 'Roll', values: range(0, 100), isHouse: true };
/** Kept with the entry, as a card is. A game that remembered it would hand one chart's value to another. */
const HOUSE_VALUE: InputSpec = { ...card('House chart', range(-1000, 1000)), isHouse: true };

export const INPUTS: Record<InputName, InputSpec> = {
  number: die('Number', NUMBER),
  twoD6: die('Two d6', TWO_D6, 'pair of d6'),
  homeTwoD6: { ...die('Two d6 at home', TWO_D6, 'pair of d6 at home'), caption: 'At home' },
  fielderD6: { ...die('Fielder d6', D6), caption: 'Fielder' },
  errorD6: { ...die('Error d6', D6), caption: 'Error' },
  d10: die('d10', D10),
  d100: die('d100', D100),
  roll: HOUSE_ROLL,
  roll2: HOUSE_ROLL,
  roll3: HOUSE_ROLL,
  roll4: HOUSE_ROLL,
  roll5: HOUSE_ROLL,
  roll6: HOUSE_ROLL,
  rating: HOUSE_VALUE,
  rating2: HOUSE_VALUE,
  rating3: HOUSE_VALUE,
  rating4: HOUSE_VALUE,
  choice: HOUSE_VALUE,
  choice2: HOUSE_VALUE,
  choice3: HOUSE_VALUE,
  choice4: HOUSE_VALUE,
  batterRun: rating('Batter’s RUN', 'batter', 6),
  runner1Run: runnerRating('RUN on first'),
  runner2Run: runnerRating('RUN on second'),
  runner3Run: runnerRating('RUN on third'),
  batterDp: rating('Batter’s DP', 'batter', 7),
  pitcherDp: rating('Pitcher’s DP', 'defence', 7),
  pitcherE: errorRating('Pitcher’s E'),
  catcherE: errorRating('Catcher’s E'),
  firstBaseE: errorRating('First baseman’s E'),
  thirdBaseE: errorRating('Third baseman’s E'),
  buntGrade: rating('Bunt grade', 'batter', 'C', BUNT_GRADES),
  fielder: card('Fielder', range(1, 9)),
  pitch: { ...card('Pitcher’s result', PITCHES), sample: 'wheelhouse' },
  batterCard: card('Batter’s card', BATTER_CARDS),
  atBat: card('At bat', AT_BATS),
  coachChoice: {
    kind: 'decision',
    label: 'Coach’s Choice',
    phrase: 'Coach’s Choice',
    values: COACH_CHOICES,
    isRare: true,
  },
  pitcherCard: { ...condition('Pitcher’s card', PITCHER_CARDS), isRare: true },
  squeeze: condition('Squeeze', SQUEEZES),
  misses: { ...condition('He has missed one bunt', [0, 1]), isRare: true },
  infieldIn: condition('Infield in'),
  hitAndRun: condition('Hit and run'),
  pinchHitter: { ...condition('Pinch hitter'), holder: 'batter' },
  buntedForHit: { ...condition('Tried it already'), holder: 'batter' },
};

/** The RUN rating of the batter, and of the runner on each base. */
export const RUN_RATINGS = ['batterRun', 'runner1Run', 'runner2Run', 'runner3Run'] as const;

export const isDie = (name: InputName): boolean => INPUTS[name].kind === 'die';

export const withoutDice = (inputs?: Inputs): Inputs => pickDefined(inputs, (name) => !isDie(name));
