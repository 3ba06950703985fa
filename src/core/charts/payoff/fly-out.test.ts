import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, has, leadRunner, only, R2, R3 } from '../../testing/model.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/fly-out';

function model({ bases, outs }, ask) {
  const caught = { ball: 'fly', out: [BATTER] };
  ask('fielder', [7, 8, 9]);
  if (outs === 2 || !(has(bases, R2) || has(bases, R3))) return caught;
  const pitch = ask('pitch', ['wheelhouse', 'patient', 'tough', 'in-play']);
  if (pitch === 'wheelhouse') return { ...caught, runners: only({ [R3]: 4 }) };
  if (pitch !== 'patient') return caught;
  const lead = leadRunner(bases);
  return {
    hold: caught,
    safe: { ...caught, runners: only({ [lead]: lead + 1 }) },
    out: { ...caught, out: [BATTER, lead] },
  }[ask('coachChoice', ['hold', 'safe', 'out'])];
}

test('every fielder, pitch and choice in every situation', () => sweep(chart, model));

test('the infield in and a hit and run change nothing', () =>
  sweep(chart, model, { inputs: { infieldIn: true, hitAndRun: true } }));

test('a wheelhouse pitch is a sacrifice fly on which only third moves', () => {
  assert.deepEqual(after(played(chart, '123', 1, { fielder: 8, pitch: 'wheelhouse' })), ['12-', 2, 1, 'SF']);
});

test('taking third on a fly is no sacrifice', () => {
  const inputs = { fielder: 9, pitch: 'patient', coachChoice: 'safe' };
  assert.deepEqual(after(played(chart, '12-', 0, inputs)), ['1-3', 1, 0, 'OUT']);
});
