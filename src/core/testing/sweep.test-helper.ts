import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { resolve } from '../index.js';
import { settle, SITUATIONS } from './model.test-helper.js';
import { DICE } from './plays.test-helper.js';

/** The ratings just below and at a threshold, within what a card can show. */
export const around = (threshold, highest = 12) =>
  [threshold - 1, threshold].filter((rating) => rating >= 0 && rating <= highest);

const byOrigin = (a, b) => a.from - b.from;

function comparable(result, expected) {
  const { result: call, atBat, rbi, gidp, error } = result.scoring;
  const count = expected.putOuts.length;
  const rest = result.moves.slice(count).map(({ from, to, out }) => ({ from, to, out }));
  return {
    putOuts: result.moves.slice(0, count).map(({ from, to, out, how }) => ({ from, to, out, how })),
    others: rest.filter(({ from }) => !expected.spared.includes(from)).sort(byOrigin),
    spared: expected.spared.filter((from) => rest.some((move) => move.from === from && !move.out)),
    bases: result.bases,
    outs: result.outs,
    runs: result.runs,
    scoring: { result: call, atBat, rbi, gidp, error },
    carry: result.carry,
    injury: result.injury,
  };
}

function same(play, actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) assert.deepEqual({ play, ...actual }, { play, ...expected });
}

function check(play, call) {
  const result = resolve(play);
  if (call.refused) return same(play, { code: result.code }, { code: call.refused });
  same(play, { status: result.status, asks: result.input?.name }, { status: 'done', asks: undefined });
  const expected = settle(play, call);
  same(play, comparable(result, expected), expected);
}

function walk(start, model, limits) {
  const picks = [];
  let turned = -1;
  do {
    const play = { ...start, inputs: { ...start.inputs } };
    let depth = 0;
    const ask = (name, values = DICE[name]) => {
      if (depth > turned) {
        same(play, { asks: resolve(play).input?.name }, { asks: name });
        picks[depth] = [...(limits[name] ?? values)];
      }
      return (play.inputs[name] = picks[depth++][0]);
    };
    check(play, model({ ...start, ...start.inputs, ...start.rulings }, ask));
    while (picks.at(-1)?.length === 1) picks.pop();
    picks.at(-1)?.shift();
    turned = picks.length - 1;
  } while (picks.length > 0);
}

/**
 * Compares a chart with a model of it on every branch of all 24 situations.
 *
 * The model calls `ask(name, values?)` for each input in turn. The core must ask for the same input at that point,
 * and must be done when the model is. A die takes every value unless `limits` narrows it.
 */
export function sweep(chart, model, { inputs = {}, rulings = {}, limits = {} } = {}) {
  for (const situation of SITUATIONS) walk({ chart, ...situation, inputs, rulings }, model, limits);
}

/** Resolves a play that must be complete. */
export function played(chart, bases, outs, inputs, rulings = {}) {
  const result = resolve({ chart, bases, outs, inputs, rulings });
  assert.equal(result.status, 'done', result.message ?? `asks for ${result.input?.name}`);
  return result;
}

/** The bases, outs, runs and scorer's call after a play, for literal examples. */
export const after = ({ bases, outs, runs, scoring }) => [bases, outs, runs, scoring.result];
