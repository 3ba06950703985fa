import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { odds, resolve, rollDice, seededRandom } from '../index.js';
import { batted } from '../model/outcome.js';
import { chanceOf, near } from '../testing/chances.test-helper.js';
import { range, SITUATIONS } from '../testing/model.test-helper.js';
import {
  CHART_IDS,
  completePlays,
  DICE,
  FIELDERS,
  partialPlays,
  SEEDED,
} from '../testing/plays.test-helper.js';
import { oddsOn } from './odds.js';

const RATINGS = {
  buntGrade: 'C',
  batterRun: 6,
  runner2Run: 7,
  runner3Run: 8,
  batterDp: 7,
  pitcherDp: 8,
  pitcherE: 3,
  catcherE: 4,
  firstBaseE: 5,
  thirdBaseE: 2,
};
const classic = { chart: 'classic/sacrifice', bases: '1--', outs: 0 };
const sacrifice = (inputs) => ({ chart: 'payoff/sacrifice', bases: '1--', outs: 0, inputs });
const squeeze = (inputs) => ({ chart: 'payoff/squeeze', bases: '1-3', outs: 1, inputs });
const grounder = (inputs) => ({
  chart: 'payoff/ground-out',
  bases: '1--',
  outs: 0,
  inputs: { fielder: 6, ...inputs },
});
const drawnIn = { chart: 'payoff/infield-in', bases: '123', outs: 0, inputs: { fielder: 6, ...RATINGS } };

const ending = ({ path, bases, outs, runs, input }) =>
  JSON.stringify([path, input?.name ?? [bases, outs, runs]]);
const add = (totals, branch, chance) =>
  totals.set(ending(branch), (totals.get(ending(branch)) ?? 0) + chance);

function enumerated(play) {
  const { outcomes, open } = odds(play);
  return [...outcomes, ...open].reduce((totals, branch) => add(totals, branch, branch.chance), new Map());
}

function bruteForce(play, chance = 1, totals = new Map()) {
  const result = resolve(play);
  const name = result.input?.name;
  if (!(name in DICE)) return add(totals, result, chance);
  for (const value of DICE[name]) {
    const share = /twoD6/i.test(name) ? (6 - Math.abs(value - 7)) / 36 : 1 / DICE[name].length;
    bruteForce({ ...play, inputs: { ...play.inputs, [name]: value } }, chance * share, totals);
  }
  return totals;
}

function agreesWithBruteForce(play) {
  const [actual, expected] = [enumerated(play), bruteForce(play)];
  assert.deepEqual([...actual.keys()].sort(), [...expected.keys()].sort());
  for (const [key, chance] of expected) near(actual.get(key), chance);
}

function sumsToOne(play) {
  const result = odds(play);
  if (result.status !== 'ok') return assert.deepEqual(result, resolve(play));
  const branches = [...result.outcomes, ...result.open];
  near(chanceOf(branches), 1);
  assert.ok(branches.every(({ chance }) => chance > 0));
}

test('chances sum to 1 on every chart in every situation, with ratings and without', () => {
  for (const chart of CHART_IDS) {
    for (const situation of SITUATIONS) {
      for (const inputs of [{}, RATINGS]) sumsToOne({ chart, ...situation, inputs });
    }
  }
});

test('chances sum to 1 whatever is given', () =>
  fc.assert(fc.property(partialPlays, sumsToOne), { ...SEEDED, numRuns: 500 }));

test('a grade A bunt is on the SH row 86 times in 100', () => {
  const [{ row }] = resolve(sacrifice({ buntGrade: 'A', d100: 50 })).path;
  const { outcomes, open } = odds(sacrifice({ buntGrade: 'A' }));
  near(
    chanceOf([...outcomes, ...open], ({ path }) => path[0].row === row),
    0.86,
  );
});

test('with DP ratings of 7 and 8 a grounder is a double play 21 times in 36', () => {
  const { outcomes } = odds(grounder({ batterDp: 7, pitcherDp: 8 }));
  near(
    chanceOf(outcomes, ({ outs }) => outs === 2),
    21 / 36,
  );
  near(
    chanceOf(outcomes, ({ bases }) => bases === '-2-'),
    3 / 36,
  );
});

test('a squeeze scores on a passed run check or an error', () => {
  const error = (2 * 3 + 2 * 2 + 1 + 4) / 36;
  const expected = 0.05 * error + (0.63 + 0.05 * (1 - error)) * (26 / 36);
  near(
    chanceOf(odds(squeeze(RATINGS)).outcomes, ({ runs }) => runs === 1),
    expected,
  );
});

test('a bunt for a hit needs both its dice', () => {
  const { outcomes } = odds({
    chart: 'payoff/bunt-for-hit',
    bases: '---',
    outs: 0,
    inputs: { batterRun: 6 },
  });
  near(
    chanceOf(outcomes, ({ outs }) => outs === 0),
    0.4 * (15 / 36),
  );
});

test('a typed die narrows the odds', () => {
  const { outcomes } = odds(sacrifice({ ...RATINGS, d100: 97, fielderD6: 5 }));
  near(
    chanceOf(outcomes, ({ bases }) => bases === '12-'),
    4 / 6,
  );
});

test('only the branches that read a missing rating are open', () => {
  const { open } = odds(sacrifice({ buntGrade: 'B', pitcherE: 3 }));
  const waitingOn = (name) => chanceOf(open, ({ input }) => input.name === name);
  near(waitingOn('catcherE'), 0.05 / 3);
  near(waitingOn('firstBaseE'), 0.05 / 6);
  near(waitingOn('thirdBaseE'), 0.05 / 6);
  near(chanceOf(open), 0.05 * (4 / 6));
  near(chanceOf(odds(grounder({ batterDp: 4 })).open), 6 / 36);
});

test("no odds are invented for the coach's choice", () => {
  const play = { chart: 'payoff/fly-out', bases: '--3', outs: 0, inputs: { fielder: 8, pitch: 'patient' } };
  const { outcomes, open } = odds(play);
  assert.deepEqual(outcomes, []);
  assert.deepEqual(open, [{ chance: 1, path: resolve(play).path, input: resolve(play).input }]);
});

test('even classic dice are an assumption until the number is typed or the chart is given', () => {
  near(
    chanceOf(odds(classic).outcomes, ({ bases }) => bases === '-2-'),
    28 / 56,
  );
  assert.match(odds(classic).assumptions.join(), /56/);
  assert.deepEqual(odds({ ...classic, inputs: { number: 2 } }).assumptions, []);
  assert.deepEqual(odds({ ...classic, rulings: { diceChart: Array(56).fill(1) } }).assumptions, []);
  assert.doesNotMatch(odds(sacrifice(RATINGS)).assumptions.join(), /56/);
});

test('a dice chart weighs the classic numbers', () => {
  const diceChart = range(1, 56).map((number) => ({ 1: 1, 2: 5, 4: 2 })[number] ?? 0);
  const { outcomes } = odds({ ...classic, rulings: { diceChart } });
  assert.deepEqual(Object.fromEntries(outcomes.map(({ bases, chance }) => [bases, chance])), {
    '1--': 1 / 8,
    '-2-': 5 / 8,
    '12-': 2 / 8,
  });
});

const RATED_PLAYS = [
  { ...classic, bases: '12-' },
  sacrifice(RATINGS),
  squeeze(RATINGS),
  grounder(RATINGS),
  drawnIn,
];

for (const play of RATED_PLAYS) {
  test(`${play.chart} agrees with resolving every throw`, () => agreesWithBruteForce(play));

  test(`${play.chart} agrees with a seeded run of rolls`, () => {
    const [random, times, seen] = [seededRandom(play.chart), 5000, new Map()];
    for (let i = 0; i < times; i++) add(seen, resolve(rollDice(play, random)), 1 / times);
    const expected = enumerated(play);
    assert.ok([...seen.keys()].every((key) => expected.has(key)));
    for (const [key, chance] of expected)
      near(seen.get(key) ?? 0, chance, 4 * Math.sqrt((chance * (1 - chance)) / times));
  });
}

test('any play with dice withheld agrees with resolving every throw', () =>
  fc.assert(
    fc.property(
      fc.oneof(completePlays, partialPlays),
      fc.subarray(Object.keys(DICE), { minLength: 4 }),
      (play, withheld) => {
        fc.pre(resolve(play).status !== 'refused');
        const inputs = Object.fromEntries(
          Object.entries(play.inputs).filter(([name]) => !withheld.includes(name)),
        );
        agreesWithBruteForce({ ...play, inputs, rulings: { ...play.rulings, diceChart: 'even' } });
      },
    ),
    { ...SEEDED, numRuns: 150 },
  ));

for (const chart of CHART_IDS) {
  test(`${chart} agrees with resolving every throw in every situation`, () => {
    const cards = { fielder: FIELDERS[chart]?.[0], pitch: 'wheelhouse', batterCard: 'single', atBat: 'walk' };
    for (const situation of SITUATIONS) {
      for (const given of [{}, { infieldIn: true, hitAndRun: true, squeeze: 'safety' }]) {
        const play = { chart, ...situation, inputs: { ...RATINGS, ...cards, ...given } };
        if (resolve(play).status === 'refused') assert.deepEqual(odds(play), resolve(play));
        else agreesWithBruteForce(play);
      }
    }
  });
}

for (const [how, readAgain, expected] of [
  ['whole', (turn) => turn.ask('twoD6') === 7, 6 / 36],
  ['against another rating', (turn) => !turn.atMost('twoD6', 'batterDp'), 20 / 36],
  ['by kind', (turn) => turn.classify('twoD6', (roll) => roll % 2 === 0), 14 / 36],
  ['for a row', (turn) => turn.lookUp('twoD6') === 'low', 3 / 36],
]) {
  test(`a chart that reads a die ${how} after comparing it with a rating gets exact odds`, () => {
    const chart = {
      id: 'made-up',
      rows: [
        { id: 'low', rolls: [[2, 3]] },
        { id: 'high', rolls: [range(4, 12)] },
      ],
      play: (turn) => batted('ground', 6, turn.atMost('twoD6', 'batterRun') && readAgain(turn) ? [] : [0]),
    };
    const { outcomes } = oddsOn(chart, { bases: '---', outs: 0, inputs: { batterRun: 8, batterDp: 4 } });
    near(
      chanceOf(outcomes, ({ outs }) => outs === 0),
      expected,
    );
    near(chanceOf(outcomes), 1);
  });
}
