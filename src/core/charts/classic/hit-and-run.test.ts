import assert from 'node:assert/strict';
import { test } from 'node:test';
import { odds, resolve } from '../../index.js';
import { sweep } from '../../testing/sweep.test-helper.js';

const chart = 'classic/hit-and-run';

test('is refused as a missing chart in every situation', () =>
  sweep(chart, () => ({ refused: 'missing-chart' })));

for (const pitcherCard of ['walk', 'strikeout', 'batter-out']) {
  test(`${pitcherCard} on the pitcher's card is the earlier refusal`, () =>
    sweep(chart, () => ({ refused: 'pitcher-card' }), { inputs: { pitcherCard } }));
}

test('points an owner to house charts', () => {
  assert.match(resolve({ chart, bases: '1--', outs: 0 }).message, /house chart/i);
});

test('invents no result and no odds for a number', () => {
  const play = { chart, bases: '1--', outs: 0, inputs: { number: 7 } };
  assert.equal(resolve(play).code, 'missing-chart');
  assert.equal(odds(play).code, 'missing-chart');
});
