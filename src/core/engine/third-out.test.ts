import assert from 'node:assert/strict';
import { test } from 'node:test';
import { after, played } from '../testing/sweep.test-helper.js';

const putOut = ({ moves }) => moves.filter(({ out }) => out).map(({ from, how }) => [from, how]);
const grounder = { fielder: 6, twoD6: 5, batterDp: 7, pitcherDp: 8 };

test('the play stops at the third out', () => {
  const result = played('payoff/ground-out', '1--', 2, grounder);
  assert.deepEqual(putOut(result), [[1, 'force']]);
  assert.deepEqual(after(result), ['---', 3, 0, 'FC']);
  assert.equal(result.scoring.gidp, false);
});

test('a strikeout for the third out spares the runner coming home, who does not score', () => {
  const result = played('payoff/squeeze', '--3', 2, { d100: 90, misses: 1 });
  assert.deepEqual(putOut(result), [[0, 'strikeout']]);
  assert.deepEqual(after(result), ['---', 3, 0, 'K']);
});

for (const [name, play, reason] of [
  ['a force', ['payoff/ground-out', '1-3', 2, { fielder: 6, twoD6: 9, batterDp: 2 }], /force/],
  ['the batter on a double play', ['payoff/ground-out', '123', 1, grounder], /batter|first/],
  [
    'the batter on a squeeze',
    ['payoff/squeeze', '--3', 2, { d100: 50, fielderD6: 1, twoD6: 2, runner3Run: 9 }],
    /batter|first/,
  ],
  ['the batter bunting for a hit', ['payoff/bunt-for-hit', '--3', 2, { twoD6: 7, d10: 9 }], /batter|first/],
]) {
  test(`no run counts when the third out is ${name}, and the result says why`, () => {
    const result = played(...play);
    assert.deepEqual([result.bases, result.outs, result.runs, result.scoring.rbi], ['---', 3, 0, 0]);
    assert.equal(result.moves.find(({ from }) => from === 3).to, 4);
    assert.match(result.summary, /no run|not count/i);
    assert.doesNotMatch(result.summary, /third scores/);
    const step = result.steps.find(({ text }) => /no run|not count/i.test(text));
    assert.equal(step.origin, 'baseball');
    assert.match(step.text, reason);
  });
}

test('no run is said to be cancelled when nobody was coming home', () => {
  assert.doesNotMatch(played('payoff/ground-out', '1--', 1, grounder).summary, /no run|not count/i);
});

test('a runner is forced only when every base behind him is occupied', () => {
  const lead = { d100: 10, fielderD6: 1 };
  assert.deepEqual(putOut(played('payoff/squeeze', '123', 0, lead)), [[3, 'force']]);
  assert.deepEqual(putOut(played('payoff/squeeze', '1-3', 0, lead)), [[3, 'tag']]);
  assert.deepEqual(putOut(played('payoff/squeeze', '-23', 0, lead)), [[3, 'tag']]);
});

test('catching the batter removes the force', () => {
  const result = played('classic/squeeze', '123', 0, { batterCard: 'line-infield' });
  assert.deepEqual(putOut(result), [
    [0, 'catch'],
    [3, 'tag'],
  ]);
});
