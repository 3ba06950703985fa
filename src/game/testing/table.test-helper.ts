import assert from 'node:assert/strict';
import { findChart } from '../../core/catalogue.js';
import { playOf, remember, resolveAt } from '../desk.js';
import { Store } from '../store.js';

export function newGame(start = {}) {
  const store = new Store();
  store.carries = true;
  store.opening = start;
  store.show(start);
  return store;
}

export const deskAt = (store, id) => ({ store, chart: findChart(id), source: id });

/** What a chart would make of these inputs, with all that the game remembers. */
export function attempt(store, id, inputs = {}) {
  const desk = deskAt(store, id);
  const known = playOf(desk);
  const play = { ...known, inputs: { ...known.inputs, ...inputs } };
  return { play, result: resolveAt(desk, play) };
}

export function record(store, id, inputs) {
  const { play, result } = attempt(store, id, inputs);
  assert.equal(result.status, 'done', JSON.stringify(result));
  store.append(result, play);
}

export function bat(store, ...results) {
  for (const atBat of results) record(store, 'basic/at-bat', { atBat });
}

export function rate(store, ratings) {
  for (const [name, value] of Object.entries(ratings)) remember(store, name, value);
}

/** Plays out half innings, each with this many solo home runs. */
export function playHalves(store, ...runs) {
  for (const count of runs) bat(store, ...Array(count).fill('home-run'), 'out', 'out', 'out');
}

export const scoreless = (halves) => Array(halves).fill(0);

/** Lengthens the log without changing the inning or the score. */
export function fillLog(store, length) {
  while (store.state.log.length < length) {
    if (store.state.bases === '---') bat(store, 'walk');
    else store.situate({ bases: '---' });
  }
}

/** All of a state that outlasts the play being entered, as JSON would keep it. */
export const lasting = ({ state }) => JSON.parse(JSON.stringify({ ...state, pending: null, last: null }));
