import assert from 'node:assert/strict';
import { test } from 'node:test';
import { differences, faults } from './compare.js';
import { withoutCase } from './recording.js';

const paths = (was, now) => differences(was, now, 'f').map(({ path }) => path);

test('a field may be added, but not removed or given another type', () => {
  assert.deepEqual(paths({ a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }], d: 3 }), []);
  assert.deepEqual(paths({ a: null, b: 1, c: {}, d: [] }, { b: '1', c: null, d: {} }), [
    'f.a',
    'f.b',
    'f.c',
    'f.d',
  ]);
});

test('one more input, ruling or item is a difference', () => {
  const was = { inputs: {}, rulings: {}, carry: {}, moves: [1] };
  const now = { inputs: { d10: 1 }, rulings: { d10Zero: 'ten' }, carry: { misses: 1 }, moves: [1, 2] };
  assert.deepEqual(paths(was, now), ['f.inputs.d10', 'f.rulings.d10Zero', 'f.carry.misses', 'f.moves']);
});

test('prose may be reworded, but must still say something', () => {
  const [was, now] = ['Out.', 'He is out.'].map((text) => ({
    summary: text,
    steps: [{ text }],
    rows: [{ label: text }],
  }));
  assert.deepEqual(paths(was, now), []);
  for (const summary of ['', ' ', null, undefined, 1])
    assert.deepEqual(paths({ summary: 'Out.' }, { summary }), ['f.summary']);
});

test('ids, codes, lines, numbers, rolls and an author’s text are exact', () => {
  const of = (word, number) => ({
    id: word,
    code: word,
    line: word,
    text: word,
    chance: number,
    rows: [{ label: `2-${number}` }],
  });
  assert.deepEqual(paths(of('one', 5), of('two', 5 + 1e-15)), [
    'f.id',
    'f.code',
    'f.line',
    'f.text',
    'f.chance',
    'f.rows.0.label',
  ]);
});

test('a listed difference covers only its own cases, path and values, and must occur', () => {
  const listed = {
    cases: /^steal$/,
    path: /\.line$/,
    was: 'CS',
    now: (line) => line === 'PK',
    reason: 'Wrong.',
  };
  const found = { name: 'steal', path: 'f.line', was: 'CS', now: 'PK' };
  assert.deepEqual(faults([found], [listed]), []);
  for (const change of [{ name: 'bunt' }, { path: 'f.code' }, { was: 'SB' }, { now: 'SB' }])
    assert.equal(faults([found, { ...found, ...change }], [listed]).length, 1);
  assert.match(faults([], [listed]).join(), /no longer occurs.*Wrong/);
});

test('an export, a member or an event with no case is named', () => {
  const tried = ['core.odds', 'element.undo', 'smallball-change'];
  const untried = ['window.odds', 'element.redo', 'smallball-play'];
  const cases = [
    { entry: 'core', call: 'odds' },
    { steps: [{ use: 'undo' }], output: [{ fired: [{ type: 'smallball-change' }] }] },
  ];
  assert.deepEqual(withoutCase({ offered: [...tried, ...untried], cases }), untried);
});
