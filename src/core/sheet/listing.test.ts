import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { charts, resolve } from '../index.js';
import { completePlays, SEEDED } from '../testing/plays.test-helper.js';
import { played } from '../testing/sweep.test-helper.js';

const listed = (id) => charts.find((chart) => chart.id === id);
const bunt = { fielderD6: 1, errorD6: 1, pitcherE: 6, twoD6: 7, runner3Run: 7 };
const each = (name, values) =>
  Object.fromEntries(Object.entries(values).map(([rows, value]) => [rows, { [name]: value }]));
const sameName = (name, ids) => Object.fromEntries(ids.map((id) => [id, { [name]: id }]));
const rowIds = (id) => listed(id).rows.map((row) => row.id);

// Row and column ids are public. Each entry: chart, bases, column, shared inputs, and the inputs that reach each path.
const PATHS = [
  [
    'classic/sacrifice',
    '-2-',
    'one-runner',
    {},
    each('number', { batter: 2, lead: 1, nobody: 4, 'lead-batter': 5 }),
  ],
  [
    'classic/sacrifice',
    '12-',
    'two-runners',
    {},
    each('number', {
      batter: 3,
      'lead-batter': 4,
      'trail-batter': 2,
      'lead-trail-batter': 1,
      lead: 8,
      trail: 11,
      'lead-trail': 41,
      nobody: 38,
    }),
  ],
  ['classic/squeeze', '--3', undefined, {}, sameName('batterCard', rowIds('classic/squeeze'))],
  ['basic/at-bat', '---', undefined, {}, sameName('atBat', rowIds('basic/at-bat'))],
  ['payoff/ground-out', '-2-', undefined, { fielder: 6 }, { 'first-empty': {} }],
  [
    'payoff/ground-out',
    '1--',
    undefined,
    { fielder: 6, batterDp: 5, pitcherDp: 5 },
    each('twoD6', { 'double-play': 5, 'force-out': 10, 'batter-out': 11 }),
  ],
  [
    'payoff/infield-in',
    '--3',
    'not-loaded',
    { fielder: 6 },
    each('twoD6', { 'hard-hit': 5, 'out-at-home': 6, single: 9 }),
  ],
  ['payoff/infield-in', '123', 'loaded', { fielder: 6 }, each('twoD6', { 'hard-hit': 2, single: 10 })],
  [
    'payoff/play-at-home',
    '--3',
    undefined,
    { fielder: 6, d100: 1, runner3Run: 7 },
    each('homeTwoD6', { safe: 7, out: 8 }),
  ],
  ['payoff/fly-out', '1--', undefined, { fielder: 8 }, { routine: {} }],
  [
    'payoff/fly-out',
    '--3',
    undefined,
    { fielder: 8, coachChoice: 'hold' },
    each('pitch', { wheelhouse: 'wheelhouse', patient: 'patient', hold: 'tough' }),
  ],
  ['payoff/pop-out', '---', undefined, { fielder: 2 }, { caught: {} }],
  [
    'payoff/line-out',
    '1--',
    undefined,
    { fielder: 4 },
    { single: { infieldIn: true }, 'doubled-off': { hitAndRun: true }, caught: {} },
  ],
  [
    'payoff/sacrifice',
    '1--',
    'B',
    { ...bunt, buntGrade: 'B' },
    each('d100', {
      'pop-out': 2,
      'double-play': 3,
      lead: 6,
      sacrifice: 11,
      miss: 91,
      'error-check sacrifice': 95,
    }),
  ],
  [
    'payoff/squeeze',
    '--3',
    'D',
    { ...bunt, runner3Run: 6 },
    each('d100', {
      'pop-out': 5,
      'double-play': 6,
      lead: 10,
      'sacrifice lead': 25,
      miss: 88,
      'error-check sacrifice lead': 95,
    }),
  ],
  ['payoff/bunt-for-hit', '---', undefined, { twoD6: 7, batterRun: 7 }, each('d10', { single: 3, out: 4 })],
];

for (const [chart, bases, column, shared, paths] of PATHS) {
  test(`${chart} with bases ${bases} names its rows`, () => {
    for (const [rows, inputs] of Object.entries(paths)) {
      const expected = rows.split(' ').map((row) => ({ chart, row, ...(column && { column }) }));
      assert.deepEqual(played(chart, bases, 0, { ...shared, ...inputs }).path, expected);
    }
  });
}

test('every row and column on a path is in the catalogue', () =>
  fc.assert(
    fc.property(completePlays, (play) => {
      for (const { chart, row, column } of resolve(play).path ?? []) {
        assert.ok(rowIds(chart).includes(row));
        assert.ok(!column || listed(chart).columns.some(({ id }) => id === column));
      }
    }),
    SEEDED,
  ));

test('a chart reads only the inputs and rulings that it lists', () =>
  fc.assert(
    fc.property(completePlays, (play) => {
      const keep = (field) =>
        Object.fromEntries(
          Object.entries(play[field]).filter(([name]) => listed(play.chart)[field].includes(name)),
        );
      assert.deepEqual(resolve({ ...play, inputs: keep('inputs'), rulings: keep('rulings') }), resolve(play));
    }),
    SEEDED,
  ));

test('a step shows each roll against its range or rating', () => {
  const { steps } = played('payoff/squeeze', '--3', 0, {
    d100: 97,
    fielderD6: 5,
    errorD6: 2,
    thirdBaseE: 4,
    twoD6: [3, 5],
    runner3Run: 9,
  });
  const text = steps
    .filter(({ origin }) => origin === 'chart')
    .map((step) => step.text)
    .join('\n');
  for (const pattern of [/97.*95-99/, /2.*no higher.*4/, /8.*no higher.*9/]) assert.match(text, pattern);
});

test('a reading of ours is marked as one', () => {
  const origin = (code, ...play) => played(...play).steps.find((step) => step.code === code).origin;
  assert.equal(origin('bunt-single', 'classic/sacrifice', '1--', 0, { number: 4 }), 'ruling');
  assert.equal(
    origin('closestRunner', 'payoff/line-out', '12-', 0, { fielder: 4, hitAndRun: true }),
    'ruling',
  );
  assert.equal(origin('safety', 'payoff/squeeze', '--3', 0, { d100: 90, squeeze: 'safety' }), 'ruling');
  assert.equal(origin('forced-home', 'classic/squeeze', '123', 0, { batterCard: 'walk' }), 'baseball');
});
