import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playOf } from './desk.js';
import { deskAt, newGame } from './testing/table.test-helper.js';

const presets = { inputs: { fielder: 8 }, rulings: {} };

test('a preset fielder is kept only by a chart that he can field on', () => {
  const fielderAt = (id) => playOf({ ...deskAt(newGame(), id), presets }).inputs.fielder;
  assert.deepEqual([fielderAt('payoff/fly-out'), fielderAt('payoff/pop-out')], [8, undefined]);
});

test('a chart that lists no fielders takes any', () => {
  const desk = { store: newGame(), chart: { inputs: ['fielder'] }, presets };
  assert.deepEqual(playOf(desk).inputs, { fielder: 8 });
});
