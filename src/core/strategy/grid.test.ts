import assert from 'node:assert/strict';
import { test } from 'node:test';
import { valueOf } from '../engine/worth.js';
import { worth } from '../index.js';
import { strategyOf } from '../sheet-entry.js';
import { chanceOf, near } from '../testing/chances.test-helper.js';
import { BASES, range } from '../testing/model.test-helper.js';
import { endingsOf, gridOf } from './grid.js';
import { queryOf } from './query.js';

const SAMPLES = { pitcherE: 3, catcherE: 3, firstBaseE: 3, thirdBaseE: 3 };
const SETTINGS = [
  {},
  {
    inputs: { pitcherE: 0, catcherE: 6, squeeze: 'safety', misses: 1 },
    rulings: { diceChart: range(1, 56) },
  },
  { inputs: { misses: 1 }, rulings: { squeezeOtherwise: 'any-row' } },
];

for (const chart of ['classic/sacrifice', 'payoff/sacrifice', 'payoff/squeeze', 'payoff/bunt-for-hit']) {
  test(`${chart} has a row wherever it is allowed, and each cell and its endings agree with worth`, () => {
    for (const { inputs, rulings } of SETTINGS) {
      const grids = ['runs', 'score-chance'].map((measure) =>
        gridOf(queryOf(chart, { measure, inputs, rulings })),
      );
      const allowed = BASES.flatMap((bases) => [0, 1, 2].map((outs) => ({ bases, outs }))).filter(
        (situation) => worth({ chart, ...situation }).status === 'ok',
      );
      assert.equal(grids[0].rows.length, allowed.length);
      for (const [index, { bases, outs }] of grids[0].rows.entries()) {
        for (const [across, column] of grids[0].columns.entries()) {
          const rated = { ...SAMPLES, ...inputs, ...column.inputs };
          const { tried, standing } = worth({ chart, bases, outs, inputs: rated, rulings });
          near(grids[0].rows[index].gains[across], tried.runs[0] - standing.runs[0]);
          near(grids[1].rows[index].gains[across], tried.scoreChance[0] - standing.scoreChance[0]);
          const endings = endingsOf(grids[0], { bases, outs }, column);
          const weighed = endings.map((end) => ({
            chance: end.chance * valueOf(end, 'runs', grids[0].baseline),
          }));
          near(chanceOf(weighed), tried.runs[0]);
        }
      }
    }
  });
}

test('the sentence says where the play pays, or that it never does', () => {
  const summary = (chart, measure) => strategyOf(chart, { measure }).table.summary;
  assert.equal(
    summary('payoff/sacrifice', 'runs'),
    'The sacrifice never adds runs: at best it costs 0.09 runs, with runners on first and second and no out.',
  );
  assert.match(
    summary('payoff/sacrifice', 'score-chance'),
    /only with grade C or better and no out, most of all with runners on first and second\.$/,
  );
  assert.match(
    summary('payoff/squeeze', 'score-chance'),
    /^The suicide squeeze .* RUN 9 or better and 1 out/,
  );
  const { rows } = strategyOf('payoff/bunt-for-hit').table;
  const paying = rows.flat().filter((cell) => cell.startsWith('+')).length;
  assert.match(summary('payoff/bunt-for-hit', 'runs'), RegExp(`in ${paying} of these 288 cases`));
});

test('a table carries its credit, its samples and what it assumes', () => {
  const { header, rows, notes } = strategyOf('classic/sacrifice').table;
  assert.deepEqual(
    [header, rows[0]],
    [
      ['Bases', 'Outs', 'Any batter'],
      ['Runner on first', '0', '-0.22'],
    ],
  );
  assert.match(notes.join(), /average batter in major-league.*equally likely.*copyrighted by Retrosheet/);
  assert.match(strategyOf('payoff/squeeze').table.notes.join(), /Every fielder’s E is 3 \(a sample\)/);
});

test('a condition that would forbid the play does not empty the table', () =>
  assert.deepEqual(
    strategyOf('payoff/bunt-for-hit', { inputs: { pinchHitter: true } }),
    strategyOf('payoff/bunt-for-hit'),
  ));

test('what is wrong is named', () => {
  for (const [chart, options, field] of [
    ['classic/squeeze', {}, 'chart'],
    ['payoff/squeeze', null, 'options'],
    ['payoff/squeeze', { measure: 'wins' }, 'measure'],
    ['payoff/squeeze', { inputs: { pitcherE: 9 } }, 'pitcherE'],
    ['payoff/squeeze', { baseline: 4 }, 'baseline'],
  ]) {
    assert.equal(strategyOf(chart, options).field, field);
  }
});
