import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rollDice } from '../core/bound.js';
import { seededRandom } from '../core/model/random.js';
import { playOf } from './desk.js';
import { answer, roll } from './entry.js';
import { deskAt, gameOf, newGame } from './testing/table.test-helper.js';

const presets = { inputs: { fielder: 8 }, rulings: {} };

function carryOut(store, progress) {
  progress.actions.forEach(store.dispatch);
  return progress;
}

test('a preset fielder is kept only by a chart that he can field on', () => {
  const fielderAt = (id) => playOf(deskAt(newGame(), id, presets)).inputs.fielder;
  assert.deepEqual([fielderAt('payoff/fly-out'), fielderAt('payoff/pop-out')], [8, undefined]);
});

test('a chart that lists no fielders takes any', () => {
  const desk = { ...deskAt(newGame(), 'payoff/fly-out', presets), chart: { inputs: ['fielder'] } };
  assert.deepEqual(playOf(desk).inputs, { fielder: 8 });
});

test('the play being entered is in the state under its seat’s id, and goes when the seat does', () => {
  const store = newGame({ bases: '1--' });
  carryOut(store, answer(deskAt(store, 'payoff/ground-out'), 'fielder', 6));
  assert.deepEqual(store.state.draft, { owner: 'payoff/ground-out', typed: { fielder: 6 }, rolling: false });
  assert.deepEqual(JSON.parse(JSON.stringify(store.state)), store.state);
  store.dispatch({ type: 'leave', id: 'payoff/ground-out' });
  assert.deepEqual([store.state.draft, gameOf(store).pending, store.state.seats], [null, null, []]);
});

test('a seed throws the dice that `rollDice` throws with it, and starts again on a reset', () => {
  const store = newGame({ ruleset: 'classic', bases: '1--' }, { seed: 'owls', carries: false });
  const throws = () =>
    [1, 2, 3].map(() => carryOut(store, roll(deskAt(store, 'classic/sacrifice'))).thrown.number);
  const random = seededRandom('owls');
  const expected = [1, 2, 3].map(
    () => rollDice({ chart: 'classic/sacrifice', bases: '1--', outs: 0 }, random).inputs.number,
  );
  assert.deepEqual(throws(), expected);
  assert.notDeepEqual(throws(), expected);
  store.dispatch({ type: 'reset' });
  assert.deepEqual(throws(), expected);
});
