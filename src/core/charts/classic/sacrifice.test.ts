import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, has, leadRunner, R1, R2, R3, range, up } from '../../testing/model.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'classic/sacrifice';

const oneRunner = (runner) => [
  [[BATTER], '2 9 10 12 13 21 22 27 28 30 31 32 34 37 38 39 40 41 44 45 47 49 50 51 52 54 55 56'],
  [[runner], '1 3 8 14 15 16 17 18 20 23 25 29 33 35 42 43'],
  [[], '4 6 11 19 24 53'],
  [[runner, BATTER], '5 7 26 36 46 48'],
];

const FIRST_AND_SECOND = [
  [[BATTER], '3 7 14 15 16 19 26 31 34 37 39 46 48 49 50 52 54 55 56'],
  [[R2, BATTER], '4 13 17 20 25 32 33 35'],
  [[R1, BATTER], '2 5 6 9 10 18 29 36'],
  [[R2, R1, BATTER], '1'],
  [[R2], '8 12 21 23 24 28 30 42 45 51'],
  [[R1], '11 22 27 43'],
  [[R2, R1], '41 44 47 53'],
  [[], '38 40'],
];

function model({ bases, outs, pitcherCard = 'other' }, ask) {
  if (bases === '---') return { refused: 'no-runner' };
  if (has(bases, R3)) return { refused: 'runner-on-third' };
  if (outs === 2) return { refused: 'two-out' };
  if (pitcherCard !== 'other') return { refused: 'pitcher-card' };
  const number = String(ask('number'));
  const rows = bases === '12-' ? FIRST_AND_SECOND : oneRunner(leadRunner(bases));
  const [out] = rows.find(([, numbers]) => numbers.split(' ').includes(number));
  return { ball: 'bunt', out, runners: up(1), hit: out.length === 0 ? 1 : undefined };
}

test('every number in every situation', () => sweep(chart, model));

for (const pitcherCard of ['other', 'walk', 'strikeout', 'batter-out']) {
  test(`with ${pitcherCard} on the pitcher's card`, () => sweep(chart, model, { inputs: { pitcherCard } }));
}

test("the batter's card is not read", () => sweep(chart, model, { inputs: { batterCard: 'home-run' } }));

test('a dice chart changes no result', () => sweep(chart, model, { rulings: { diceChart: range(1, 56) } }));

test('2 is a sacrifice and 4 a single', () => {
  assert.deepEqual(after(played(chart, '1--', 0, { number: 2 })), ['-2-', 1, 0, 'SH']);
  assert.deepEqual(after(played(chart, '-2-', 1, { number: 4 })), ['1-3', 1, 0, '1B']);
});

test('1 with two on is a triple play, which stops short with one out', () => {
  assert.deepEqual(after(played(chart, '12-', 0, { number: 1 })), ['---', 3, 0, 'OUT']);
  assert.deepEqual(after(played(chart, '12-', 1, { number: 1 })), ['---', 3, 0, 'FC']);
});
