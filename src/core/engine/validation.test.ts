import assert from 'node:assert/strict';
import { test } from 'node:test';
import { odds, resolve } from '../index.js';
import { range } from '../testing/model.test-helper.js';
import { CONDITIONS, DICE, FIELDERS, RATINGS_AND_CARDS, RULINGS } from '../testing/plays.test-helper.js';

const walk = { chart: 'basic/at-bat', bases: '1--', outs: 0, inputs: { atBat: 'walk' } };
const withInput = (name, value) => ({ ...walk, inputs: { ...walk.inputs, [name]: value } });

function rejects(play, field) {
  const result = resolve(play);
  assert.deepEqual({ play, status: result.status, field: result.field }, { play, status: 'invalid', field });
  assert.deepEqual(odds(play), result);
  return result.message;
}

for (const [name, values] of Object.entries({ ...DICE, ...RATINGS_AND_CARDS, ...CONDITIONS })) {
  test(`${name} takes its own values and no others, even where it is not read`, () => {
    for (const value of values) assert.equal(resolve(withInput(name, value)).status, 'done', `${value}`);
    const [first, last] = [values[0], values.at(-1)];
    const near = {
      number: [first - 1, last + 1, first + 0.5, String(last)],
      string: ['', `${first} `, 0],
      boolean: ['true', 1],
    }[typeof first];
    for (const value of [...near, NaN, Infinity, 'constructor', {}, [first]])
      rejects(withInput(name, value), name);
  });
}

for (const name of ['twoD6', 'homeTwoD6']) {
  test(`${name} takes exactly two faces`, () => {
    assert.equal(resolve(withInput(name, [1, 6])).status, 'done');
    for (const faces of [[], [7], [0, 6], [1, 7], [1, 2, 3], [1.5, 2.5], ['3', '4'], new Array(2)])
      rejects(withInput(name, faces), name);
  });
}

for (const [chart, listed] of Object.entries(FIELDERS)) {
  test(`${chart} offers and accepts only the fielders it lists`, () => {
    const play = { chart, bases: '--3', outs: 0 };
    assert.deepEqual(
      resolve(play).input.choices.map(({ value }) => value),
      listed,
    );
    for (const fielder of range(0, 10).filter((n) => !listed.includes(n)))
      rejects({ ...play, inputs: { fielder } }, 'fielder');
  });
}

for (const [name, values] of Object.entries(RULINGS)) {
  test(`the ruling ${name} takes its own values and no others`, () => {
    for (const value of values) assert.equal(resolve({ ...walk, rulings: { [name]: value } }).status, 'done');
    for (const value of ['other', 1, true])
      assert.match(rejects({ ...walk, rulings: { [name]: value } }, name), new RegExp(values[0]));
  });
}

test('a dice chart is 56 finite weights, none negative and not all zero', () => {
  const ones = Array(55).fill(1);
  for (const diceChart of [
    ones,
    [...ones, 1, 1],
    [...ones, -1],
    [...ones, NaN],
    [...ones, Infinity],
    [...ones, '1'],
    Array(56).fill(0),
    Array(56),
  ]) {
    rejects({ ...walk, rulings: { diceChart } }, 'diceChart');
  }
  assert.equal(resolve({ ...walk, rulings: { diceChart: [...ones, 0] } }).status, 'done');
});

test('the situation and the chart are checked', () => {
  for (const chart of ['payoff/steal', 'constructor', '', undefined, 3, {}])
    rejects({ ...walk, chart }, 'chart');
  for (const bases of ['13', '3-1', '1-3 ', '', undefined, 123, ['1--']])
    rejects({ ...walk, bases }, 'bases');
  for (const outs of [3, -1, 0.5, '1', undefined, null]) rejects({ ...walk, outs }, 'outs');
  for (const field of ['inputs', 'rulings'])
    for (const value of ['x', 5, [1]]) rejects({ ...walk, [field]: value }, field);
});

test('an unknown name is invalid, inherited ones included', () => {
  for (const name of ['d20', 'toString', '__proto__']) {
    rejects(withInput(name, 1), name);
    rejects({ ...walk, rulings: { [name]: 'zero' } }, name);
  }
  rejects(withInput('d10Zero', 'ten'), 'd10Zero');
  rejects({ ...walk, rulings: { infieldIn: true } }, 'infieldIn');
});

test('a message names the value and what is accepted', () => {
  const message = rejects(withInput('d100', 140), 'd100');
  assert.match(message, /140/);
  assert.match(message, /0.{1,4}99/);
  assert.match(rejects(withInput('buntGrade', 'E'), 'buntGrade'), /A.+B.+C.+D.+F/);
});

test('invalid comes before refused, and refused before needs', () => {
  const play = { chart: 'payoff/squeeze', bases: '---', outs: 0 };
  assert.equal(resolve({ ...play, inputs: { d100: 100 } }).status, 'invalid');
  assert.equal(resolve(play).status, 'refused');
  assert.equal(resolve({ ...play, bases: '--3' }).status, 'needs');
});
