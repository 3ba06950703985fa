import assert from 'node:assert/strict';
import { test } from 'node:test';
import { has, R3 } from '../../testing/model.test-helper.js';
import { drawnIn, INFIELD } from '../../testing/payoff-models.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/infield-in';

function model(situation, ask) {
  if (!has(situation.bases, R3)) return { refused: 'no-runner-on-third' };
  ask('fielder', INFIELD);
  return drawnIn(situation, ask);
}

test('every fielder and roll in every situation', () =>
  sweep(chart, model, { limits: { d100: [0, 1, 10, 99] } }));

for (const d10Zero of ['zero', 'ten']) {
  test(`with the d10's 0 read as ${d10Zero}`, () =>
    sweep(chart, model, { rulings: { d10Zero }, limits: { fielder: [5], d100: [0, 10] } }));
}

test('a 0 on the relay beats nobody, unless it counts as ten', () => {
  const inputs = { fielder: 6, twoD6: 7, d10: 0, batterRun: 9 };
  assert.deepEqual(after(played(chart, '123', 0, inputs)), ['123', 1, 0, 'FC']);
  assert.deepEqual(after(played(chart, '123', 0, inputs, { d10Zero: 'ten' })), ['-23', 2, 0, 'OUT']);
});

test('9 gets through for a single', () => {
  assert.deepEqual(after(played(chart, '-23', 1, { fielder: 4, twoD6: 9 })), ['1-3', 1, 1, '1B']);
});
