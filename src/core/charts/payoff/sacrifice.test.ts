import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resolve } from '../../index.js';
import { has, R3 } from '../../testing/model.test-helper.js';
import { buntCall, buntEdges, buntRow, misplayed } from '../../testing/payoff-models.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/sacrifice';
const GRADES = ['A', 'B', 'C', 'D', 'F'];

function model(situation, ask) {
  if (situation.bases === '---') return { refused: 'no-runner' };
  if (has(situation.bases, R3)) return { refused: 'runner-on-third' };
  const row = buntRow(ask('buntGrade', GRADES), ask('d100'));
  if (row === 'MISS') return buntCall(row, situation);
  const fielderD6 = ask('fielderD6');
  return buntCall(row === 'E?' && !misplayed(fielderD6, ask) ? 'SH' : row, situation);
}

test('every grade and roll in every situation', () => sweep(chart, model));

for (const grade of GRADES) {
  test(`grade ${grade} after a miss`, () =>
    sweep(chart, model, {
      inputs: { misses: 1 },
      limits: { buntGrade: [grade], d100: buntEdges(grade), fielderD6: [1] },
    }));
}

test("neither the squeeze's ruling nor the classic pitcher's card applies", () =>
  sweep(chart, model, {
    inputs: { pitcherCard: 'walk' },
    rulings: { squeezeOtherwise: 'any-row' },
    limits: { buntGrade: ['D'], d100: buntEdges('D'), fielderD6: [1] },
  }));

test('with a runner on third it points to the squeeze', () => {
  assert.match(resolve({ chart, bases: '1-3', outs: 0 }).message, /squeeze/i);
});

test('a first miss is carried, and a second is a strikeout', () => {
  const first = played(chart, '1--', 0, { buntGrade: 'A', d100: 93 });
  assert.deepEqual(after(first), ['1--', 0, 0, null]);
  assert.deepEqual(after(played(chart, '1--', 0, { buntGrade: 'A', d100: 94, ...first.carry })), [
    '1--',
    1,
    0,
    'K',
  ]);
});

test('the double-play row with first base empty gets only the batter', () => {
  assert.deepEqual(after(played(chart, '-2-', 0, { buntGrade: 'F', d100: 14, fielderD6: 1 })), [
    '-2-',
    1,
    0,
    'OUT',
  ]);
});
