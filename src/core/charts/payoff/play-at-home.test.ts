import assert from 'node:assert/strict';
import { test } from 'node:test';
import { has, R3 } from '../../testing/model.test-helper.js';
import { INFIELD, throwHome } from '../../testing/payoff-models.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/play-at-home';

function model(situation, ask) {
  if (!has(situation.bases, R3)) return { refused: 'no-runner-on-third' };
  ask('fielder', INFIELD);
  return throwHome(situation, ask);
}

test('every roll in every situation', () => sweep(chart, model, { limits: { fielder: [6] } }));

test('every fielder', () => sweep(chart, model, { limits: { d100: [0, 1] } }));

for (const injuryRoll of ['double-zero', 'either-zero']) {
  test(`injury checks on ${injuryRoll}`, () =>
    sweep(chart, model, { rulings: { injuryRoll }, limits: { fielder: [3], homeTwoD6: [9, 10] } }));
}

test('10 is out however fast the runner', () => {
  const inputs = { fielder: 6, d100: 50, runner3Run: 12 };
  assert.deepEqual(after(played(chart, '--3', 0, { ...inputs, homeTwoD6: [4, 5] })), ['1--', 0, 1, 'FC']);
  assert.deepEqual(after(played(chart, '--3', 0, { ...inputs, homeTwoD6: [5, 5] })), ['1--', 1, 0, 'FC']);
});

test('an injury check says that its table is not here', () => {
  const { steps } = played(chart, '--3', 0, { fielder: 6, homeTwoD6: 12, d100: 0 });
  assert.match(steps.map(({ text }) => text).join('\n'), /injury (table|chart)/i);
});
