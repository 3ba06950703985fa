import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BATTER, ifForced, up } from '../../testing/model.test-helper.js';
import { after, played, sweep } from '../../testing/sweep.test-helper.js';

const chart = 'basic/at-bat';

function model({ bases }, ask) {
  const calls = {
    single: { hit: 1, runners: up(1) },
    double: { hit: 2, runners: up(2) },
    triple: { hit: 3, runners: up(3) },
    'home-run': { hit: 4, runners: up(4) },
    walk: { ball: 'walk', runners: ifForced(bases) },
    strikeout: { ball: 'strikeout', out: [BATTER] },
    out: { out: [BATTER] },
  };
  return calls[ask('atBat', Object.keys(calls))];
}

test('every result in every situation', () => sweep(chart, model));

test("neither the pitcher's card nor a missed bunt bars or changes it", () =>
  sweep(chart, model, { inputs: { pitcherCard: 'walk', misses: 1 } }));

test('a grand slam drives in four', () => {
  const slam = played(chart, '123', 2, { atBat: 'home-run' });
  assert.deepEqual(after(slam), ['---', 2, 4, 'HR']);
  assert.equal(slam.scoring.rbi, 4);
});

test('a walk moves only those who are forced', () => {
  assert.deepEqual(after(played(chart, '-23', 0, { atBat: 'walk' })), ['123', 0, 0, 'BB']);
});
