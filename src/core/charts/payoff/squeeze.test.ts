import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, has, R3 } from '../../testing/model.test-helper.js';
import { buntCall, buntEdges, buntRow, misplayed } from '../../testing/payoff-models.test-helper.js';
import { after, around, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/squeeze';

function model(situation, ask) {
  const { bases, squeeze = 'suicide', squeezeOtherwise } = situation;
  if (!has(bases, R3)) return { refused: 'no-runner-on-third' };
  let row = buntRow('D', ask('d100'));
  if (squeezeOtherwise === 'any-row' && row !== 'SH') row = 'Lead';
  const fielderD6 = row === 'MISS' ? undefined : ask('fielderD6');
  if (row === 'E?' && !misplayed(fielderD6, ask)) row = 'SH';
  if (row === 'SH') {
    const total = ask('twoD6');
    if (total > ask('runner3Run', around(total))) row = 'Lead';
  }
  const call = buntCall(row, situation);
  if (squeeze === 'safety') return call;
  if (row === 'PO') return { ...call, out: [BATTER, R3], doubledOff: true };
  if (row === 'MISS') return { ...call, out: [...(call.out ?? []), R3] };
  return call;
}

test('every d100 in every situation', () => sweep(chart, model, { limits: { fielderD6: [3], twoD6: [7] } }));

test('every fielder, error roll and run check', () =>
  sweep(chart, model, { limits: { d100: [0, 6, 10, 25, 88, 95] } }));

const edges = { d100: buntEdges('D'), fielderD6: [2], errorD6: [4], twoD6: [2, 12] };

for (const squeeze of ['suicide', 'safety']) {
  for (const misses of [0, 1]) {
    for (const squeezeOtherwise of ['run-check', 'any-row']) {
      test(`${squeeze}, misses ${misses}, under ${squeezeOtherwise}`, () =>
        sweep(chart, model, { inputs: { squeeze, misses }, rulings: { squeezeOtherwise }, limits: edges }));
    }
  }
}

test("the batter's grade is ignored", () =>
  sweep(chart, model, { inputs: { buntGrade: 'A' }, limits: edges }));

test('the run check is passed on a tie', () => {
  const inputs = { d100: 50, fielderD6: 1, twoD6: 8 };
  assert.deepEqual(after(played(chart, '1-3', 1, { ...inputs, runner3Run: 8 })), ['-2-', 2, 1, 'SH']);
  assert.deepEqual(after(played(chart, '1-3', 1, { ...inputs, runner3Run: 7 })), ['12-', 2, 0, 'FC']);
});

test('a first miss that ends the inning is not held against the batter', () => {
  const result = played(chart, '--3', 2, { d100: 90 });
  assert.deepEqual(after(result), ['---', 3, 0, null]);
  assert.deepEqual(result.carry, {});
});
