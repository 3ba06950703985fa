import assert from 'node:assert/strict';
import { test } from 'node:test';
import { row } from '../model/chart.js';
import { range } from '../testing/model.test-helper.js';
import { batted } from '../model/outcome.js';
import { deepFreeze } from '../testing/plays.test-helper.js';
import { Turn } from './turn.js';

const chartWith = (...labels) =>
  deepFreeze({
    id: 'payoff/made-up',
    columns: [
      { id: 'fast', label: 'Fast' },
      { id: 'slow', label: 'Slow' },
    ],
    rows: [
      { ...row('single', labels[0], 'Single.'), rolls: [range(2, 4), [2]] },
      { ...row('out', labels[1], 'Batter out.'), rolls: [range(5, 12), range(3, 12)] },
    ],
    play: (turn) => batted('ground', 6, turn.lookUp('twoD6', 0) === 'out' ? [0] : []),
  });

for (const labels of [
  ['1B', 'Out'],
  ['安打', 'Аут'],
  ['6-3', '7'],
  ['?', '—'],
]) {
  test(`the labels ${labels.join(' and ')} are not taken for rolls, and the chart is not changed`, () => {
    const { path, steps } = new Turn(chartWith(...labels), { bases: '---', outs: 0, inputs: { twoD6: 3 } });
    assert.deepEqual(path, [{ chart: 'payoff/made-up', row: 'single', column: 'fast' }]);
    assert.match(steps[0].text, /3.*2.4.*Fast/);
  });
}
