import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, range, up } from '../../testing/model.test-helper.js';
import { after, around, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/bunt-for-hit';

function model({ pinchHitter, buntedForHit }, ask) {
  if (pinchHitter) return { refused: 'pinch-hitter' };
  if (buntedForHit) return { refused: 'already-bunted' };
  const roll = ask('twoD6');
  const total = Array.isArray(roll) ? roll[0] + roll[1] : roll;
  const beatsIt = ask('d10') <= 3 && total <= ask('batterRun', around(total));
  return { ball: 'ground', runners: up(1), ...(beatsIt ? { hit: 1 } : { out: [BATTER] }) };
}

const FACES = range(1, 6).flatMap((first) => range(1, 6).map((second) => [first, second]));

test('every total in every situation', () => sweep(chart, model));

test('every pair of faces', () => sweep(chart, model, { limits: { twoD6: FACES, d10: [3, 4] } }));

test("the d10's 0 is never ten on this chart", () =>
  sweep(chart, model, { rulings: { d10Zero: 'ten' }, limits: { d10: [0] } }));

for (const inputs of [
  { pinchHitter: true },
  { buntedForHit: true },
  { pinchHitter: true, buntedForHit: true },
]) {
  test(`is refused for ${Object.keys(inputs).join(' and ')}`, () => sweep(chart, model, { inputs }));
}

test('the lower d6 names the fielder', () => {
  const FIELDER = { 1: 1, 2: 2, 3: 3, 4: 1, 5: 5, 6: 2 };
  for (const twoD6 of FACES) {
    const { line } = played(chart, '---', 0, { twoD6, d10: 9 }).scoring;
    assert.equal(line[0], String(FIELDER[Math.min(...twoD6)]), `${twoD6} gave ${line}`);
  }
});

test('a total alone names no fielder', () => {
  assert.doesNotMatch(played(chart, '---', 0, { twoD6: 7, d10: 9 }).scoring.line, /\d/);
});

test('an out that brings a run home is no sacrifice', () => {
  assert.deepEqual(after(played(chart, '--3', 0, { twoD6: 7, d10: 9 })), ['---', 1, 1, 'OUT']);
});

test('says that it beats any squeeze, where that is so', () => {
  const says = (bases, outs) =>
    played(chart, bases, outs, { twoD6: 7, d10: 9 }).steps.some(({ code }) => code === 'beats-squeeze');
  assert.deepEqual([says('--3', 1), says('--3', 2), says('12-', 0)], [true, false, false]);
});
