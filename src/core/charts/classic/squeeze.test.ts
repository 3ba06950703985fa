import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, has, hold, ifForced, only, R1, R2, R3, up } from '../../testing/model.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'classic/squeeze';

function calls({ bases, loadedSqueezeGrounder }) {
  const rightSide = { ball: 'bunt', out: [BATTER], runners: up(1) };
  const leftSide =
    bases === '123' && loadedSqueezeGrounder === 'force-at-home'
      ? { ball: 'bunt', out: [R3], runners: up(1) }
      : { ball: 'bunt', out: [BATTER], runners: has(bases, R2) ? hold : only({ [R1]: 2 }) };
  return {
    walk: { ball: 'walk', runners: ifForced(bases) },
    single: { hit: 1, runners: up(1) },
    'long-single': { hit: 1, runners: up(2) },
    double: { hit: 2, runners: up(2) },
    triple: { hit: 3, runners: up(3) },
    'home-run': { hit: 4, runners: up(4) },
    'ground-first': rightSide,
    'ground-second': rightSide,
    'ground-short': leftSide,
    'ground-third': leftSide,
    'ground-pitcher': { ball: 'bunt', out: [R3, BATTER], runners: up(1) },
    'long-fly': { ball: 'fly', out: [BATTER], runners: only({ [R3]: 4 }) },
    strikeout: { ball: 'strikeout', out: [BATTER, R3] },
    'line-infield': { ball: 'air', out: [BATTER, R3] },
    'other-out': { out: [BATTER] },
  };
}

function model(situation, ask) {
  const { bases, outs, pitcherCard = 'other' } = situation;
  if (!has(bases, R3)) return { refused: 'no-runner-on-third' };
  if (outs === 2) return { refused: 'two-out' };
  if (pitcherCard !== 'other') return { refused: 'pitcher-card' };
  const byCard = calls(situation);
  return byCard[ask('batterCard', Object.keys(byCard))];
}

test('every card in every situation', () => sweep(chart, model));

for (const pitcherCard of ['other', 'walk', 'strikeout', 'batter-out']) {
  test(`with ${pitcherCard} on the pitcher's card`, () => sweep(chart, model, { inputs: { pitcherCard } }));
}

for (const loadedSqueezeGrounder of ['all-hold', 'force-at-home']) {
  test(`under the ruling ${loadedSqueezeGrounder}`, () =>
    sweep(chart, model, { rulings: { loadedSqueezeGrounder } }));
}

test("payoff's safety squeeze and infield in change nothing", () =>
  sweep(chart, model, { inputs: { squeeze: 'safety', infieldIn: true } }));

test('a walk scores the runner only with the bases loaded', () => {
  assert.deepEqual(after(played(chart, '1-3', 0, { batterCard: 'walk' })), ['123', 0, 0, 'BB']);
  assert.deepEqual(after(played(chart, '123', 0, { batterCard: 'walk' })), ['123', 0, 1, 'BB']);
});

test('a grounder to short is a sacrifice only if it moves somebody', () => {
  assert.deepEqual(after(played(chart, '1-3', 0, { batterCard: 'ground-short' })), ['-23', 1, 0, 'SH']);
  assert.deepEqual(after(played(chart, '--3', 0, { batterCard: 'ground-short' })), ['--3', 1, 0, 'OUT']);
});
