import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { resolve, worth } from '../index.js';
import { near } from '../testing/chances.test-helper.js';
import { BASES } from '../testing/model.test-helper.js';
import { completePlays, deepFreeze, DICE, RATINGS_AND_CARDS, SEEDED } from '../testing/plays.test-helper.js';
import { RUN_EXPECTANCY } from './run-expectancy.js';

function spans([low, high], expectedLow, expectedHigh = expectedLow) {
  near(low, expectedLow);
  near(high, expectedHigh);
}

const without = (play, names) => ({
  ...play,
  inputs: Object.fromEntries(Object.entries(play.inputs).filter(([name]) => !(name in names))),
});

test('a classic sacrifice with a runner on first and nobody out', () => {
  const { tried, standing } = worth(deepFreeze({ chart: 'classic/sacrifice', bases: '1--', outs: 0 }));
  spans(standing.runs, 0.867);
  spans(standing.scoreChance, 0.416);
  spans(tried.runs, (28 * 0.674 + 16 * 0.516 + 6 * 1.445 + 6 * 0.101) / 56);
  spans(tried.scoreChance, (28 * 0.399 + 16 * 0.266 + 6 * 0.612 + 6 * 0.069) / 56);
});

test('a payoff sacrifice runs from grade F against sure hands to grade A against none', () => {
  const { tried } = worth({ chart: 'payoff/sacrifice', bases: '1--', outs: 0 });
  const worst = 0.27 * 0.516 + 0.07 * 0.101 + 0.56 * 0.674 + 0.1 * 0.867;
  const best = 0.05 * 0.516 + 0.02 * 0.101 + 0.86 * 0.674 + 0.02 * 0.867 + 0.05 * 1.445;
  spans(tried.runs, worst, best);
});

test('a run on the play counts in full, and a third out leaves nothing', () => {
  const { tried } = worth({ chart: 'payoff/bunt-for-hit', bases: '--3', outs: 2, inputs: { batterRun: 7 } });
  const single = 0.4 * (21 / 36);
  spans(tried.runs, single * 1.224);
  spans(tried.scoreChance, single);
});

test('a suicide squeeze with one out against sure hands', () => {
  const inputs = { runner3Run: 8, pitcherE: 6, catcherE: 6, firstBaseE: 6, thirdBaseE: 6 };
  const { tried } = worth({ chart: 'payoff/squeeze', bases: '--3', outs: 1, inputs });
  const scores = 0.68 * (26 / 36);
  const lead = 0.15 + 0.68 - scores;
  spans(tried.runs, scores * 1.101 + lead * 0.224 + 0.04 * 0.357 + 0.07 * 0.101);
  spans(tried.scoreChance, scores + lead * 0.126 + 0.04 * 0.255 + 0.07 * 0.069);
});

const threeUpTo = (max) => fc.array(fc.double({ min: 0, max, noNaN: true }), { minLength: 3, maxLength: 3 });
const anyRow = fc.record({ expectedRuns: threeUpTo(5), scoreChance: threeUpTo(1) });
const anyBaseline = fc.record(Object.fromEntries(BASES.map((bases) => [bases, anyRow])));

test('the range for unknown ratings holds the figure for any ratings, under any baseline', () =>
  fc.assert(
    fc.property(completePlays, anyBaseline, (play, baseline) => {
      const known = worth(without(play, DICE), baseline);
      fc.pre(known.status === 'ok');
      const unknown = worth(without(play, { ...DICE, ...RATINGS_AND_CARDS }), baseline);
      for (const figure of ['runs', 'scoreChance']) {
        const [[value, same], [low, high]] = [known.tried[figure], unknown.tried[figure]];
        assert.equal(value, same);
        assert.ok(low - 1e-9 <= value && value <= high + 1e-9);
      }
    }),
    { ...SEEDED, numRuns: 100 },
  ));

/** The slow way: every value of every die is put to `resolve`. */
function byEveryRoll(play, baseline) {
  const result = resolve(play);
  if (result.status === 'done') {
    const { expectedRuns, scoreChance } = baseline[result.bases];
    if (result.outs === 3) return [result.runs, Math.min(result.runs, 1)];
    return [result.runs + expectedRuns[result.outs], result.runs > 0 ? 1 : scoreChance[result.outs]];
  }
  const { name } = result.input;
  const mean = [0, 0];
  for (const roll of DICE[name]) {
    const chance = name === 'twoD6' ? (6 - Math.abs(roll - 7)) / 36 : 1 / DICE[name].length;
    const figures = byEveryRoll({ ...play, inputs: { ...play.inputs, [name]: roll } }, baseline);
    figures.forEach((figure, index) => (mean[index] += chance * figure));
  }
  return mean;
}

test('the figures are the mean over every roll of the dice, under any baseline', () =>
  fc.assert(
    fc.property(completePlays, anyBaseline, (complete, baseline) => {
      const play = { ...without(complete, DICE), rulings: { ...complete.rulings, diceChart: 'even' } };
      const { status, tried, standing } = worth(play, baseline);
      fc.pre(status === 'ok');
      const [runs, scoreChance] = byEveryRoll(play, baseline);
      spans(tried.runs, runs);
      spans(tried.scoreChance, scoreChance);
      spans(standing.runs, baseline[play.bases].expectedRuns[play.outs]);
    }),
    { ...SEEDED, numRuns: 30 },
  ));

test('a rating given as undefined is unknown', () => {
  const play = { chart: 'payoff/squeeze', bases: '--3', outs: 0 };
  assert.deepEqual(worth({ ...play, inputs: { runner3Run: undefined } }), worth(play));
});

test('a play that is not allowed is refused, as resolve refuses it', () => {
  for (const chart of ['payoff/sacrifice', 'classic/hit-and-run']) {
    const play = { chart, bases: '--3', outs: 0 };
    assert.equal(worth(play).status, 'refused');
    assert.deepEqual(worth(play), resolve(play));
  }
});

test('a play that is no bunt, or that a card decides, has no figure', () => {
  const on = (chart) => worth({ chart, bases: '--3', outs: 0 });
  assert.match(on('classic/squeeze').message, /batter’s card, which we don’t have/);
  assert.match(on('payoff/ground-out').message, /"payoff\/ground-out": use classic\/sacrifice/);
  assert.deepEqual([on('classic/squeeze').field, on('bunt').field], ['chart', 'chart']);
});

const SACRIFICE = { chart: 'payoff/sacrifice', bases: '1--', outs: 0 };

test('a bad baseline is invalid, with the cause', () => {
  const withFirst = (change) => ({ ...RUN_EXPECTANCY, '1--': { ...RUN_EXPECTANCY['1--'], ...change } });
  for (const [baseline, message] of [
    [null, /cannot be null: use an object/],
    [{ ...RUN_EXPECTANCY, '1-3': undefined }, /no row for runners on first and third/],
    [{ ...RUN_EXPECTANCY, '1-3': [1, 2, 3] }, /gives \[1,2,3\] for runners on first and third/],
    [{ ...RUN_EXPECTANCY, first: {} }, /row named "first"/],
    [withFirst({ scoreChance: undefined }), /three figures of chance to score .* runner on first/],
    [withFirst({ expectedRuns: [1, 1] }), /three figures of expected runs/],
    [withFirst({ expectedRuns: [1, NaN, 1] }), /NaN as the expected runs for runner on first, 1 out/],
    [withFirst({ expectedRuns: [1, 1, '1'] }), /"1" as the expected runs/],
    [withFirst({ scoreChance: [41, 26, 12] }), /41 as the chance to score .* from 0 to 1/],
  ]) {
    const result = worth(SACRIFICE, baseline);
    assert.deepEqual([result.status, result.field], ['invalid', 'baseline']);
    assert.match(result.message, message);
  }
});

test('it answers anything without throwing', () =>
  fc.assert(
    fc.property(fc.anything(), fc.anything(), (junk, row) => {
      assert.equal(worth(junk).status, 'invalid');
      assert.equal(worth(SACRIFICE, junk ?? null).status, 'invalid');
      assert.equal(worth(SACRIFICE, { ...RUN_EXPECTANCY, '---': row }).status, 'invalid');
    }),
    { ...SEEDED, numRuns: 200 },
  ));
