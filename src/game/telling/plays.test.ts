import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newGame } from '../index.js';
import { openGame } from '../saving/open.js';
import { after, chart, event, TEAMS } from '../testing/api.test-helper.js';
import { tellPlays, withBatter } from './plays.js';

const lastOf = (...actions) => tellPlays(openGame(after(newGame({ teams: TEAMS }), ...actions))).at(-1);

for (const [actions, words] of [
  [['walk', event('double', ['1-4', '0-2'])], 'A2 doubles, and A1 scores.'],
  [['walk', 'walk', event('single', ['2-4', '1-3', '0-1'])], 'A3 singles, A1 scores, and A2 takes third.'],
  [['walk', 'walk', event('home-run', ['2-4', '1-4', '0-4'])], 'A3 homers, and A1 and A2 score.'],
  [['walk', 'walk', 'double'], 'A3 doubles, A1 scores, and A2 takes third.'],
  [['walk', event('out', ['1x2', '0x1'])], 'A2 hits into a double play, and A1 is forced at second.'],
  [[event('error', ['0-1'], { errors: [6] })], 'A1 reaches on the shortstop’s error.'],
  [['walk', 'walk', 'triple'], 'A3 triples, and A1 and A2 score.'],
  [['walk', 'walk', 'single'], 'A3 singles, and the runners take second and third.'],
  [['walk', event(undefined, ['1x2 steal'])], 'A1 is caught stealing second.'],
  [[chart('payoff/ground-out', { fielder: 6 })], 'A1: The shortstop gets the out at first.'],
  [
    ['walk', { type: 'substitute', side: 'away', slot: 1, player: { name: '$& the batter' } }, 'double'],
    'A2 doubles, and $& the batter takes third.',
  ],
  [
    [{ type: 'play', play: { chart: 'basic/at-bat', bases: '--3', inputs: { atBat: 'single' } } }],
    'A1 singles, and the runner scores.',
  ],
])
  test(words, () => assert.equal(withBatter(lastOf(...actions)), words));

test('a play knows its pitcher, who ended where, and the score after it', () => {
  const { pitcher, runners, runs, score } = lastOf('triple', 'walk', 'single');
  assert.deepEqual(
    [pitcher, runners[1], runners[2], runs, score],
    ['HP', 'A3', 'A2', 1, { away: 1, home: 0 }],
  );
});
