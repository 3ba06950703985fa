import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, range } from '../../testing/model.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/pop-out';

function model(_situation, ask) {
  ask('fielder', range(2, 6));
  return { ball: 'air', out: [BATTER] };
}

test('every fielder in every situation', () => sweep(chart, model));

test('the infield in and a hit and run change nothing', () =>
  sweep(chart, model, { inputs: { infieldIn: true, hitAndRun: true } }));

test('the bases stay loaded', () => {
  assert.deepEqual(after(played(chart, '123', 0, { fielder: 2 })), ['123', 1, 0, 'OUT']);
});
