import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { callOf } from '../engine/call.js';
import { findChart } from '../engine/check.js';
import { resolve } from '../index.js';
import { FULL_LIBRARY } from '../library.js';
import { completePlays, SEEDED } from '../testing/plays.test-helper.js';

const callFor = (play) => callOf(findChart(FULL_LIBRARY, play.chart), play);
const bunt = { buntGrade: 'C', fielderD6: 2 };

for (const [chart, bases, outs, inputs, headline, summary] of [
  [
    'payoff/sacrifice',
    '1--',
    0,
    { ...bunt, d100: 35 },
    'Sacrifice',
    'On the bunt, the catcher gets the out at first, and the runner takes second.',
  ],
  [
    'payoff/sacrifice',
    '-2-',
    0,
    { ...bunt, d100: 10 },
    'Out at third',
    'On the bunt, the catcher throws the runner out at third, and the batter is safe at first.',
  ],
  [
    'payoff/sacrifice',
    '1--',
    0,
    { ...bunt, d100: 90, misses: 1 },
    'Strikeout',
    'The batter misses again and strikes out, and the runner holds.',
  ],
  [
    'payoff/squeeze',
    '--3',
    1,
    { ...bunt, d100: 50, twoD6: 4, runner3Run: 6 },
    'Squeeze works',
    'On the squeeze, the catcher gets the out at first, and the runner scores.',
  ],
  [
    'payoff/squeeze',
    '--3',
    2,
    { ...bunt, d100: 50, twoD6: 4, runner3Run: 6 },
    'Out at first',
    'On the squeeze, the catcher gets the out at first to end the inning, and no run counts.',
  ],
  [
    'payoff/squeeze',
    '1-3',
    0,
    { d100: 90 },
    'Squeeze fails',
    'On the squeeze, the batter misses the bunt, and the runner is tagged out at home.',
  ],
  [
    'classic/sacrifice',
    '12-',
    0,
    { number: 1 },
    'Triple play',
    'On the bunt, the runners are forced at third and second, and the batter is out at first to end the inning.',
  ],
  [
    'payoff/fly-out',
    '--3',
    0,
    { fielder: 8, pitch: 'wheelhouse' },
    'Sacrifice fly',
    'The batter flies out to center, and the runner scores.',
  ],
  ['basic/at-bat', '123', 0, { atBat: 'home-run' }, 'Home run', 'The batter hits a grand slam.'],
]) {
  test(`${headline}: ${summary}`, () => {
    const play = { chart, bases, outs, inputs };
    assert.deepEqual([callFor(play).headline, resolve(play).summary], [headline, summary]);
  });
}

test('every play has a headline of three words at most, and a sentence with no semicolon that fits a phone', () =>
  fc.assert(
    fc.property(completePlays, (play) => {
      const { status, summary } = resolve(play);
      fc.pre(status === 'done');
      assert.match(callFor(play).headline, /^[A-Z][\w-]+( \w+){0,2}$/);
      assert.match(summary, /^[^;]{10,125}$/);
      assert.equal(/squeeze/.test(summary), play.chart.endsWith('/squeeze'));
    }),
    SEEDED,
  ));

test('the ball is thrown as the scorebook line says, and not at all where the chart names no fielder', () => {
  const inputs = { fielder: 6, twoD6: 5, batterDp: 7, pitcherDp: 8 };
  const { flight } = callFor({ chart: 'payoff/ground-out', bases: '1--', outs: 0, inputs });
  assert.deepEqual(
    [flight.fielder, flight.throws],
    [
      6,
      [
        { fielder: 4, base: 2 },
        { fielder: 3, base: 1 },
      ],
    ],
  );
  assert.equal(
    callFor({ chart: 'classic/sacrifice', bases: '1--', outs: 0, inputs: { number: 5 } }).flight,
    null,
  );
});
