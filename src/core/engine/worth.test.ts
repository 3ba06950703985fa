import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { FULL_LIBRARY } from '../library.js';
import { near } from '../testing/chances.test-helper.js';
import { completePlays, deepFreeze, DICE, RATINGS_AND_CARDS, SEEDED } from '../testing/plays.test-helper.js';
import { findChart } from './check.js';
import { worthOn } from './worth.js';

const worth = (play) => worthOn(findChart(FULL_LIBRARY, play.chart), play);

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

test('the range for unknown ratings holds the figure for any ratings', () =>
  fc.assert(
    fc.property(completePlays, (play) => {
      const known = worth(without(play, DICE));
      fc.pre(known !== undefined);
      const unknown = worth(without(play, { ...DICE, ...RATINGS_AND_CARDS }));
      for (const figure of ['runs', 'scoreChance']) {
        const [[value], [low, high]] = [known.tried[figure], unknown.tried[figure]];
        assert.ok(low - 1e-9 <= value && value <= high + 1e-9);
      }
    }),
    { ...SEEDED, numRuns: 100 },
  ));

test('a rating given as undefined is unknown', () => {
  const play = { chart: 'payoff/squeeze', bases: '--3', outs: 0 };
  assert.deepEqual(worth({ ...play, inputs: { runner3Run: undefined } }), worth(play));
});

test('there is no figure for other plays, or for a bunt that is not allowed', () => {
  for (const chart of ['classic/squeeze', 'payoff/ground-out', 'payoff/sacrifice']) {
    assert.equal(worth({ chart, bases: '--3', outs: 0 }), undefined);
  }
});
