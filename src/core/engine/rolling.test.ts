import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { resolve, rollDice, seededRandom } from '../index.js';
import { range } from '../testing/model.test-helper.js';
import { DICE, partialPlays, SEEDED } from '../testing/plays.test-helper.js';

const classic = { chart: 'classic/sacrifice', bases: '1--', outs: 0 };
const sacrifice = (inputs) => ({
  chart: 'payoff/sacrifice',
  bases: '1--',
  outs: 0,
  inputs: { buntGrade: 'A', ...inputs },
});
const buntForHit = (inputs) => ({ chart: 'payoff/bunt-for-hit', bases: '---', outs: 0, inputs });
const faces = range(1, 6).flatMap((first) => range(1, 6).map((second) => [first, second]));

const THROWS = {
  number: [classic, DICE.number],
  d100: [sacrifice(), DICE.d100],
  fielderD6: [sacrifice({ d100: 50 }), DICE.fielderD6],
  errorD6: [sacrifice({ d100: 99, fielderD6: 1 }), DICE.errorD6],
  d10: [buntForHit({ twoD6: 7 }), DICE.d10],
  twoD6: [buntForHit({ d10: 9 }), faces],
  homeTwoD6: [
    { chart: 'payoff/play-at-home', bases: '--3', outs: 0, inputs: { fielder: 6, d100: 50 } },
    faces,
  ],
};

function tally(times, roll) {
  const counts = new Map();
  for (let i = 0; i < times; i++) {
    const key = String(roll(i));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

for (const [die, [play, values]] of Object.entries(THROWS)) {
  test(`${die} shows each of its ${values.length} results equally often`, () => {
    const random = seededRandom(die);
    const each = 200;
    const counts = tally(values.length * each, () => rollDice(play, random).inputs[die]);
    assert.deepEqual([...counts.keys()].sort(), values.map(String).sort());
    const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    const freedom = values.length - 1;
    assert.ok(chiSquare < freedom + 4 * Math.sqrt(2 * freedom), `chi-square ${chiSquare}`);
  });

  test(`${die} reaches both its ends and never passes them`, () => {
    assert.deepEqual(rollDice(play, () => 0).inputs[die], values[0]);
    assert.deepEqual(rollDice(play, () => 1 - 2 ** -53).inputs[die], values.at(-1));
  });
}

const evenlyOver = (times, play) =>
  tally(times, (i) => rollDice(play, () => (i + 0.5) / times).inputs.number);

test('each classic number takes an equal share of the unit interval', () => {
  assert.deepEqual([...evenlyOver(5600, classic).values()], Array(56).fill(100));
});

test('a dice chart shares it out by weight, and a weight of zero never comes up', () => {
  const diceChart = range(1, 56).map((number) => ({ 2: 1, 30: 3, 55: 6 })[number] ?? 0);
  const play = { ...classic, rulings: { diceChart } };
  assert.deepEqual(Object.fromEntries(evenlyOver(100, play)), { 2: 10, 30: 30, 55: 60 });
  assert.equal(rollDice(play, () => 0).inputs.number, 2);
  assert.equal(rollDice(play, () => 1 - 2 ** -53).inputs.number, 55);
});

test('unseeded dice reach every number', () => {
  assert.equal(tally(4000, () => rollDice(classic).inputs.number).size, 56);
});

test('rolling keeps what was given, adds only dice, and leaves no die unanswered', () =>
  fc.assert(
    fc.property(partialPlays, fc.nat(), (play, seed) => {
      const rolled = rollDice(play, seededRandom(seed));
      assert.deepEqual({ ...rolled, inputs: { ...rolled.inputs, ...play.inputs } }, rolled);
      assert.deepEqual({ ...rolled, inputs: play.inputs }, play);
      assert.deepEqual(
        Object.keys(rolled.inputs).filter((name) => !(name in play.inputs || name in DICE)),
        [],
      );
      assert.notEqual(resolve(rolled).status, 'invalid');
      assert.notEqual(resolve(rolled).input?.kind, 'die');
    }),
    SEEDED,
  ));

test('no die is thrown before a missing rating, for a refused play, or off the branch', () => {
  const never = () => assert.fail('a die was thrown');
  for (const play of [
    { ...sacrifice(), inputs: {} },
    { ...sacrifice(), bases: '---' },
    sacrifice({ d100: 93 }),
    sacrifice({ d100: 100 }),
  ]) {
    assert.deepEqual(rollDice(play, never), play);
  }
});

test('generators with one seed are independent of each other and stay within [0, 1)', () => {
  const [first, second] = [seededRandom('game'), seededRandom('game')];
  const drawn = Array.from({ length: 1000 }, () => first());
  assert.deepEqual(
    drawn.map(() => second()),
    drawn,
  );
  assert.ok(drawn.every((value) => value >= 0 && value < 1));
});

test('neighbouring seeds start differently', () => {
  const seeds = [...range(0, 200), 0.5, -1, 2 ** 32, '', 'ab', 'ba', '😀', '😎'];
  assert.equal(new Set(seeds.map((seed) => seededRandom(seed)())).size, seeds.length);
});

// A seed must give the same dice in every release: these values may never be updated.
test('a seed gives the numbers it always gave', () => {
  const firstThree = (random) => range(1, 3).map(() => random() * 2 ** 32);
  assert.deepEqual(firstThree(seededRandom(1)), [3572198387, 528319186, 3548747975]);
  assert.deepEqual(firstThree(seededRandom('1')), [3572198387, 528319186, 3548747975]);
  assert.deepEqual(firstThree(seededRandom('opening day')), [4053265609, 839801838, 3463661194]);
});

test('a seed gives the dice it always gave', () => {
  const random = seededRandom('opening day');
  const plays = [classic, { chart: 'payoff/squeeze', bases: '--3', outs: 0 }, buntForHit()];
  assert.deepEqual(
    plays.map((play) => rollDice(play, random).inputs),
    [{ number: 53 }, { d100: 19, fielderD6: 5 }, { twoD6: [1, 1], d10: 9 }],
  );
});
