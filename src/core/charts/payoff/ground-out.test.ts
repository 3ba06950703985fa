import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, has, only, R1, R2, R3, up } from '../../testing/model.test-helper.js';
import { drawnIn, INFIELD } from '../../testing/payoff-models.test-helper.js';
import { after, around, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'payoff/ground-out';

function firstBaseEmpty({ bases, outs }, fielder, ask) {
  if (outs === 2) return { ball: 'ground', out: [BATTER] };
  const fast = (rating) => ask(rating, [0, 6, 7, 12]) >= 7;
  const scores = has(bases, R3) && fast('runner3Run');
  const thirdIsFree = scores || !has(bases, R3);
  const advances = has(bases, R2) && thirdIsFree && [3, 4].includes(fielder) && fast('runner2Run');
  return { ball: 'ground', out: [BATTER], runners: only({ [R3]: scores ? 4 : 3, [R2]: advances ? 3 : 2 }) };
}

function model(situation, ask) {
  const fielder = ask('fielder', INFIELD);
  if (situation.infieldIn && has(situation.bases, R3)) return drawnIn(situation, ask);
  if (!has(situation.bases, R1)) return firstBaseEmpty(situation, fielder, ask);
  const total = ask('twoD6');
  const turned = total <= ask('batterDp', around(total)) && total <= ask('pitcherDp', around(total));
  return { ball: 'ground', out: turned ? [R1, BATTER] : total >= 11 ? [BATTER] : [R1], runners: up(1) };
}

test('every fielder and roll in every situation', () => sweep(chart, model));

test('the infield in matters only with a runner on third', () =>
  sweep(chart, model, { inputs: { infieldIn: true }, limits: { d100: [0, 10, 55] } }));

test('rulings follow the play on to the later charts', () =>
  sweep(chart, model, {
    inputs: { infieldIn: true },
    rulings: { d10Zero: 'ten', injuryRoll: 'either-zero' },
    limits: { fielder: [4], d100: [0, 10, 55] },
  }));

test('a hit and run changes nothing', () =>
  sweep(chart, model, { inputs: { hitAndRun: true }, limits: { fielder: [4] } }));

test('a double play with nobody out scores the runner on third, without an RBI', () => {
  const result = played(chart, '1-3', 0, { fielder: 6, twoD6: 5, batterDp: 7, pitcherDp: 8 });
  assert.deepEqual(after(result), ['---', 2, 1, 'OUT']);
  assert.deepEqual([result.scoring.gidp, result.scoring.rbi], [true, 0]);
});

test('the double play is tried before the 11 or 12 row', () => {
  assert.equal(played(chart, '1--', 0, { fielder: 6, twoD6: 12, batterDp: 12, pitcherDp: 12 }).outs, 2);
});

test('the path names each chart passed through', () => {
  const inputs = { fielder: 6, infieldIn: true, twoD6: 11, homeTwoD6: 10, d100: 50 };
  assert.deepEqual(
    played(chart, '--3', 0, inputs).path.map((entry) => entry.chart),
    [chart, 'payoff/infield-in', 'payoff/play-at-home'],
  );
});
