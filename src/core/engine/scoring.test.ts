import assert from 'node:assert/strict';
import { test } from 'node:test';
import { played } from '../testing/sweep.test-helper.js';

const sacrifice = (bases, outs, d100, inputs) =>
  played('payoff/sacrifice', bases, outs, { buntGrade: 'C', d100, fielderD6: 1, ...inputs });
const squeeze = (bases, outs, d100, inputs) =>
  played('payoff/squeeze', bases, outs, { d100, fielderD6: 5, ...inputs });
const grounder = (bases, outs, fielder, twoD6) =>
  played('payoff/ground-out', bases, outs, { fielder, twoD6, batterDp: 7, pitcherDp: 8, runner3Run: 9 });
const atBat = (bases, atBat) => played('basic/at-bat', bases, 0, { atBat });
const muffed = { errorD6: 6, thirdBaseE: 2 };

const CALLS = [
  ['a missed bunt', () => sacrifice('1--', 0, 90), { result: null }],
  ['a double with two on', () => atBat('-23', 'double'), { result: '2B', atBat: true, rbi: 2 }],
  ['a walk that forces in a run', () => atBat('123', 'walk'), { result: 'BB', rbi: 1 }],
  ['a second miss', () => sacrifice('1--', 0, 90, { misses: 1 }), { result: 'K', atBat: true }],
  [
    'an error on a bunt with one out',
    () => squeeze('--3', 1, 99, muffed),
    { result: 'SH', rbi: 1, error: true },
  ],
  [
    'an error on a bunt with two out',
    () => squeeze('--3', 2, 99, muffed),
    { result: 'E', atBat: true, error: true },
  ],
  ['a force that scores a run', () => grounder('1-3', 0, 6, 9), { result: 'FC', atBat: true, rbi: 1 }],
  ['a sacrifice', () => sacrifice('1--', 1, 50), { result: 'SH' }],
  ['a good bunt that ends the inning', () => sacrifice('1--', 2, 50), { result: 'OUT', atBat: true }],
  ['a bunt into a double play', () => sacrifice('12-', 0, 5), { result: 'OUT', atBat: true, gidp: true }],
  ['a double play that starts with a tag', () => squeeze('1-3', 0, 6), { result: 'OUT', atBat: true }],
  ['a double play on a pop-up', () => squeeze('123', 0, 0), { result: 'OUT', atBat: true }],
  [
    'a triple play',
    () => played('classic/sacrifice', '12-', 0, { number: 1 }),
    { result: 'OUT', atBat: true },
  ],
  [
    'two forces with the batter safe',
    () => played('classic/sacrifice', '12-', 0, { number: 41 }),
    { result: 'FC', atBat: true, gidp: true },
  ],
  [
    'a sacrifice fly',
    () => played('payoff/fly-out', '--3', 0, { fielder: 8, pitch: 'wheelhouse' }),
    { result: 'SF', rbi: 1 },
  ],
  ['a ground out that scores a run', () => grounder('--3', 0, 4, 7), { result: 'OUT', atBat: true, rbi: 1 }],
];

for (const [name, play, call] of CALLS) {
  test(`scores ${name}`, () => {
    const { scoring } = play();
    assert.deepEqual(scoring, {
      atBat: false,
      rbi: 0,
      gidp: false,
      error: false,
      line: scoring.line,
      ...call,
    });
  });
}

const LINES = [
  ['6-3', () => grounder('---', 0, 6, 7)],
  ['6-4-3 DP', () => grounder('1--', 0, 6, 5)],
  ['4-6-3 DP', () => grounder('1--', 0, 4, 5)],
  ['5-4-3 DP', () => grounder('1--', 0, 5, 5)],
  ['FC 6-4', () => grounder('1--', 0, 6, 9)],
  ['FC 4-6', () => grounder('1--', 2, 4, 5)],
  ['FC 5-2', () => squeeze('--3', 0, 10)],
  ['SH 1-3', () => sacrifice('1--', 0, 50)],
  ['1-2-3 DP', () => played('classic/squeeze', '123', 0, { batterCard: 'ground-pitcher' })],
  ['SF8', () => played('payoff/fly-out', '--3', 0, { fielder: 8, pitch: 'wheelhouse' })],
  ['K, CS', () => squeeze('--3', 0, 90, { misses: 1 })],
  ['K', () => atBat('---', 'strikeout')],
  ['BB', () => atBat('---', 'walk')],
  ['HR', () => atBat('---', 'home-run')],
];

for (const [line, play] of LINES) test(`writes ${line}`, () => assert.equal(play().scoring.line, line));

test('writes no fielders where the chart names none', () => {
  for (const number of [1, 2, 3, 8, 11, 41]) {
    assert.doesNotMatch(played('classic/sacrifice', '12-', 0, { number }).scoring.line, /\d/);
  }
  assert.doesNotMatch(played('classic/squeeze', '--3', 0, { batterCard: 'long-fly' }).scoring.line, /\d/);
});

test('sums up a play as a fan would', () => {
  assert.equal(
    grounder('1-3', 0, 6, 5).summary,
    'The shortstop starts a 6-4-3 double play, and a run scores.',
  );
});
