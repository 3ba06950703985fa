import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import * as core from '../index.js';
import { runnersOn } from '../testing/model.test-helper.js';
import {
  CHART_IDS,
  completePlays,
  CONDITIONS,
  deepFreeze,
  DICE,
  partialPlays,
  RULINGS,
  SEEDED,
} from '../testing/plays.test-helper.js';

const { charts, resolve } = core;

const forFinished = (check) =>
  fc.assert(
    fc.property(completePlays, (play) => {
      const result = resolve(play);
      fc.pre(result.status !== 'refused');
      assert.equal(result.status, 'done');
      check(result, play);
    }),
    SEEDED,
  );

test('nobody appears or vanishes', () =>
  forFinished(({ moves, bases, outs, runs }, play) => {
    assert.deepEqual(moves.map(({ from }) => from).sort(), [0, ...runnersOn(play.bases)]);
    if (outs === 3) return;
    const stillUp = moves.filter(({ to, out }) => to === 0 && !out).length;
    assert.equal(runnersOn(bases).length + runs + (outs - play.outs) + stillUp, moves.length);
  }));

test('no two runners share a base, and none passes another or goes back', () =>
  forFinished(({ moves, bases, outs }) => {
    assert.ok(moves.every(({ from, to }) => to >= from));
    if (outs === 3) return;
    const left = moves.filter(({ to, out }) => !out && to > 0 && to < 4).sort((a, b) => a.from - b.from);
    assert.deepEqual(
      left.map(({ to }) => to),
      runnersOn(bases),
    );
  }));

test('there are never more than three outs, and the third clears the bases', () =>
  forFinished(({ moves, bases, outs, runs }, play) => {
    assert.equal(outs, play.outs + moves.filter(({ out }) => out).length);
    assert.ok(outs <= 3);
    if (outs === 3) assert.deepEqual([bases, runs], ['---', 0]);
  }));

test('a result is plain JSON in finished words', () =>
  forFinished((result) => {
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
    assert.match(result.summary, /^[A-Z][^.]*\.$/);
    assert.ok(result.steps.length > 0);
    for (const { code, origin } of result.steps) {
      assert.match(code, /^[a-z][a-zA-Z\d-]*$/);
      assert.match(origin, /^(chart|baseball|ruling)$/);
    }
    for (const text of [result.summary, result.scoring.line, ...result.steps.map((step) => step.text)]) {
      assert.doesNotMatch(text, /undefined|null|NaN|\[object| {2}|^ | $| [,;.]/);
    }
  }));

test('defaults left out and defaults written give the same result', () => {
  const defaults = (table) =>
    Object.fromEntries(Object.entries(table).map(([name, [first]]) => [name, first]));
  forFinished((result, play) => {
    const inputs = { ...defaults(CONDITIONS), ...play.inputs };
    assert.deepEqual(
      resolve({ ...play, inputs, rulings: { ...defaults(RULINGS), ...play.rulings } }),
      result,
    );
  });
});

test('inputs that were never asked for change nothing', () =>
  forFinished((result, play) => {
    const inputs = Object.fromEntries(Object.entries(play.inputs).filter(([name]) => name in CONDITIONS));
    let next = resolve({ ...play, inputs });
    while (next.status === 'needs') {
      assert.ok(!(next.input.name in inputs));
      inputs[next.input.name] = play.inputs[next.input.name];
      next = resolve({ ...play, inputs });
    }
    assert.deepEqual({ ...next, steps: [] }, { ...result, steps: [] });
  }));

test('a question is never a condition, and every choice it offers is accepted', () =>
  fc.assert(
    fc.property(partialPlays, (play) => {
      const { status, input } = resolve(play);
      fc.pre(status === 'needs');
      assert.ok(!(input.name in CONDITIONS));
      assert.equal(input.kind === 'die', input.name in DICE);
      assert.ok(input.label && input.choices.length > 1);
      for (const { value, label } of input.choices) {
        assert.ok(label);
        assert.match(
          resolve({ ...play, inputs: { ...play.inputs, [input.name]: value } }).status,
          /done|needs/,
        );
      }
    }),
    { ...SEEDED, numRuns: 300 },
  ));

test('the catalogue lists every chart once', () => {
  const ids = charts.map(({ id }) => id);
  assert.equal(new Set(ids).size, ids.length);
  assert.deepEqual(
    CHART_IDS.filter((id) => !ids.includes(id)),
    [],
  );
});

const functions = Object.entries(core).filter(([, value]) => typeof value === 'function');

const junk = fc.anything({
  withBigInt: true,
  withNullPrototype: true,
  withSparseArray: true,
  withDate: true,
  withMap: true,
  withTypedArray: true,
  withObjectString: true,
  maxDepth: 2,
});
const oddities = fc.constantFrom(Symbol('die'), () => 1, Object.create(null), { toString: 1 }, '\ud800');
const rubbish = fc.oneof(junk, oddities);
const damagedPlays = fc.tuple(completePlays, rubbish, fc.nat()).map(([play, value, place]) => {
  const copy = { ...play, inputs: { ...play.inputs }, rulings: { ...play.rulings } };
  const owner = [copy, copy.inputs, copy.rulings][place % 3];
  const keys = Object.keys(owner);
  owner[keys[Math.floor(place / 3) % keys.length]] = value;
  return copy;
});

for (const [name, exported] of functions) {
  test(`${name} throws on no junk`, () =>
    fc.assert(
      fc.property(fc.oneof(rubbish, damagedPlays), (value) => assert.doesNotThrow(() => exported(value))),
      { ...SEEDED, numRuns: 600 },
    ));
}

for (const name of ['resolve', 'rollDice', 'odds', 'encodePlay']) {
  test(`${name} leaves its argument alone`, () =>
    fc.assert(
      fc.property(partialPlays, (play) => {
        const frozen = deepFreeze(structuredClone(play));
        assert.doesNotThrow(() => core[name](frozen));
      }),
      { ...SEEDED, numRuns: 200 },
    ));
}
