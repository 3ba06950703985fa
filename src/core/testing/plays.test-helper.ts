// The published inputs and rulings, and generators of plays made from them.
import fc from 'fast-check';
import { BASES, range } from './model.test-helper.js';

export const SEEDED = { seed: 19510, numRuns: 2000 };

export const FIELDERS = {
  'payoff/ground-out': range(1, 6),
  'payoff/infield-in': range(1, 6),
  'payoff/play-at-home': range(1, 6),
  'payoff/fly-out': range(7, 9),
  'payoff/pop-out': range(2, 6),
  'payoff/line-out': [4, 6],
};

export const CHART_IDS = [
  'classic/sacrifice',
  'classic/squeeze',
  'classic/hit-and-run',
  ...Object.keys(FIELDERS),
  'payoff/sacrifice',
  'payoff/squeeze',
  'payoff/bunt-for-hit',
  'basic/at-bat',
];

const each = (names, values) => Object.fromEntries(names.split(' ').map((name) => [name, values]));

export const DICE = {
  number: range(1, 56),
  ...each('twoD6 homeTwoD6', range(2, 12)),
  ...each('fielderD6 errorD6', range(1, 6)),
  d10: range(0, 9),
  d100: range(0, 99),
};

export const RATINGS_AND_CARDS = {
  ...each('batterRun runner1Run runner2Run runner3Run batterDp pitcherDp', range(0, 12)),
  ...each('pitcherE catcherE firstBaseE thirdBaseE', range(0, 6)),
  buntGrade: ['A', 'B', 'C', 'D', 'F'],
  pitch: ['wheelhouse', 'patient', 'tough', 'in-play'],
  batterCard:
    `walk single long-single double triple home-run ground-first ground-second ground-short ground-third
    ground-pitcher long-fly strikeout line-infield other-out`.split(/\s+/),
  atBat: ['single', 'double', 'triple', 'home-run', 'walk', 'strikeout', 'out'],
  coachChoice: ['hold', 'safe', 'out'],
};

/** Each list starts with the default. */
export const CONDITIONS = {
  pitcherCard: ['other', 'walk', 'strikeout', 'batter-out'],
  squeeze: ['suicide', 'safety'],
  misses: [0, 1],
  ...each('infieldIn hitAndRun pinchHitter buntedForHit', [false, true]),
};

/** Each list starts with the default. */
export const RULINGS = {
  diceChart: ['even', range(1, 56)],
  loadedSqueezeGrounder: ['all-hold', 'force-at-home'],
  d10Zero: ['zero', 'ten'],
  injuryRoll: ['double-zero', 'either-zero'],
  closestRunner: ['to-fielder', 'lead'],
  squeezeOtherwise: ['run-check', 'any-row'],
};

const pickers = (table) =>
  Object.fromEntries(Object.entries(table).map(([name, values]) => [name, fc.constantFrom(...values)]));
const all = (model) => fc.record(model, { noNullPrototype: true });
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });

const d6 = fc.integer({ min: 1, max: 6 });
const twoD6 = fc.oneof(fc.constantFrom(...DICE.twoD6), fc.tuple(d6, d6));

function plays(record) {
  // Made once for each chart: making one takes longer than drawing a play from it.
  const byChart = CHART_IDS.map((chart) => {
    const fielder = FIELDERS[chart] ? { fielder: FIELDERS[chart] } : {};
    const asked = record({
      ...pickers({ ...DICE, ...RATINGS_AND_CARDS, ...fielder }),
      twoD6,
      homeTwoD6: twoD6,
    });
    return all({
      chart: fc.constant(chart),
      bases: fc.constantFrom(...BASES),
      outs: fc.constantFrom(0, 1, 2),
      inputs: fc
        .tuple(asked, some(pickers(CONDITIONS)))
        .map(([given, conditions]) => ({ ...given, ...conditions })),
      rulings: some(pickers(RULINGS)),
    });
  });
  return fc.constantFrom(...CHART_IDS).chain((chart) => byChart[CHART_IDS.indexOf(chart)]);
}

/** Valid plays with every input that a chart could ask for. */
export const completePlays = plays(all);

/** Valid plays with any inputs left out. */
export const partialPlays = plays(some);

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
