import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, has, leadRunner, R1, R2, R3, up } from '../../testing/model.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/line-out';

const NEAREST_FIRST = { 4: [R1, R2, R3], 6: [R2, R1, R3] };

function model({ bases, infieldIn, hitAndRun, closestRunner }, ask) {
  const fielder = ask('fielder', [4, 6]);
  if (infieldIn) return { hit: 1, runners: up(1) };
  if (!hitAndRun || bases === '---') return { ball: 'air', out: [BATTER] };
  const closest =
    closestRunner === 'lead'
      ? leadRunner(bases)
      : NEAREST_FIRST[fielder].find((runner) => has(bases, runner));
  return { ball: 'air', out: [BATTER, closest], doubledOff: true };
}

test('both fielders in every situation', () => sweep(chart, model));

test('the infield in lets it through', () => sweep(chart, model, { inputs: { infieldIn: true } }));

test('the infield in comes before a hit and run', () =>
  sweep(chart, model, { inputs: { infieldIn: true, hitAndRun: true } }));

test('a hit and run doubles off the closest runner', () =>
  sweep(chart, model, { inputs: { hitAndRun: true } }));

for (const closestRunner of ['to-fielder', 'lead']) {
  test(`with closest read as ${closestRunner}`, () =>
    sweep(chart, model, { inputs: { hitAndRun: true }, rulings: { closestRunner } }));
}

test('with the bases loaded, each reading catches another runner', () => {
  const left = (fielder, rulings) => after(played(chart, '123', 0, { fielder, hitAndRun: true }, rulings));
  assert.deepEqual(left(4), ['-23', 2, 0, 'OUT']);
  assert.deepEqual(left(6), ['1-3', 2, 0, 'OUT']);
  assert.deepEqual(left(6, { closestRunner: 'lead' }), ['12-', 2, 0, 'OUT']);
});
