import assert from 'node:assert/strict';
import { test } from 'node:test';
import { row } from './chart.js';
import { batted } from './outcome.js';
import { deepFreeze } from './testing/plays.test-helper.js';
import { Turn } from './turn.js';

const chart = deepFreeze({
  id: 'payoff/made-up',
  columns: [{ id: 'fast', label: 'Fast' }],
  rows: [row('single', '1B', 'Single.', '2-4'), row('out', 'Out', 'Batter out.', '5-12')],
  play: (turn) => batted('ground', 6, turn.lookUp('twoD6', 0) === 'out' ? [0] : []),
});

test('a label that starts with a digit is not taken for rolls, and the chart is not changed', () => {
  const { path, steps } = new Turn(chart, { bases: '---', outs: 0, inputs: { twoD6: 3 } });
  assert.deepEqual(path, [{ chart: 'payoff/made-up', row: 'single', column: 'fast' }]);
  assert.equal(steps[0].text, 'Two d6 shows 3: on the row for 2-4, under Fast.');
});
