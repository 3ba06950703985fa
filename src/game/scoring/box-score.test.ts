import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { act, boxScore, newGame } from '../index.js';
import { after, chart, event, outs, reliever, team, TEAMS } from '../testing/api.test-helper.js';

const start = newGame({ teams: TEAMS });
const runsOff = (game) => boxScore(game).home.pitchers.map(({ name, r, er }) => `${name} ${r} ${er}`);
const sub = (side, slot, player) => ({ type: 'substitute', side, slot, player });
const decisions = (game) => ['win', 'loss', 'save'].map((decision) => boxScore(game)[decision]);

describe('lineups', () => {
  test('charts take their ratings from the players', () => {
    const game = after(start, 'walk', 'walk', chart('payoff/ground-out', { fielder: 6, twoD6: 7 }));
    assert.equal(game.log.at(-1).result.scoring.line, '6-4-3 DP');
    const { batter, inputs } = game.position;
    assert.deepEqual([batter, inputs.runner3Run, inputs.batterRun, inputs.thirdBaseE], ['A4', 1, 4, 3]);
  });

  test('a rating that a chart was given is kept with the player', () => {
    const bunt = chart('payoff/sacrifice', { buntGrade: 'F', d100: 50, fielderD6: 1 });
    assert.deepEqual(after(newGame(), 'walk', bunt).teams.away.lineup[1], { name: 'No. 2', bunt: 'F' });
  });

  test('a pinch hitter may not bunt for a hit until his next turn', () => {
    const bunt = chart('payoff/bunt-for-hit', { twoD6: 5, d10: 9 });
    const game = after(start, sub('away', 1, { name: 'Pinch' }));
    assert.equal(act(game, bunt).code, 'pinch-hitter');
    assert.equal(act(after(game, Array(9).fill('walk')), bunt).status, 'ok');
  });

  test('a pinch runner takes the base with his own RUN, and scores the run', () => {
    const game = after(start, 'walk', sub('away', 1, { name: 'Legs', run: 12 }));
    assert.equal(game.position.inputs.runner1Run, 12);
    const { batters } = boxScore(after(game, 'home-run')).away;
    assert.deepEqual(
      batters.slice(0, 3).map(({ name, r }) => `${name} ${r}`),
      ['A1 0', 'Legs 1', 'A2 1'],
    );
  });

  test('a reliever does not inherit a rating', () => {
    assert.equal(after(start, reliever('home', 'Relief')).position.inputs.pitcherDp, undefined);
  });

  test('nobody bats in two places', () => {
    assert.match(act(start, sub('away', 2, { name: 'A1' })).message, /already bats at No\. 1/);
  });

  test('a team that is named late takes over what its stand-ins did', () => {
    const game = after(newGame(), 'double', { type: 'team', side: 'away', team: team('A') });
    const [first] = boxScore(game).away.batters;
    assert.deepEqual([first.name, first.doubles, game.position.inputs.runner2Run], ['A1', 1, 1]);
  });
});

describe('a run is charged', () => {
  const E6 = event('error', ['0-1'], { errors: [6] });
  for (const [name, actions, expected] of [
    ['to whoever put the runner on', ['walk', reliever('home', 'R'), 'home-run'], ['HP 1 1', 'R 1 1']],
    [
      'to him still after a fielder’s choice',
      ['walk', reliever('home', 'R'), event('fielders-choice', ['1x2', '0-1']), 'home-run'],
      ['HP 1 1', 'R 1 1'],
    ],
    ['unearned if he reached on an error', [E6, 'home-run'], ['HP 2 1']],
    ['unearned if he scored on a passed ball', ['triple', event(null, ['3-4 passed-ball'])], ['HP 1 0']],
    ['earned on a wild pitch', ['triple', event(null, ['3-4 wild-pitch'])], ['HP 1 1']],
    ['unearned once the inning should be over', [...outs(2), E6, 'home-run'], ['HP 2 0']],
    [
      'earned against a reliever who came in after the error',
      [...outs(2), E6, reliever('home', 'R'), 'home-run'],
      ['HP 1 0', 'R 1 1'],
    ],
    [
      'as the user rules',
      [E6, 'home-run', { type: 'overrule', side: 'home', pitcher: 'HP', er: 2 }],
      ['HP 2 2'],
    ],
  ])
    test(name, () => assert.deepEqual(runsOff(after(start, actions)), expected));
});

describe('the decisions', () => {
  const ahead = after(start, 'home-run');

  test('wait for the end', () => assert.deepEqual(decisions(ahead), [null, null, null]));

  test('go to a starter with 15 outs, and the reliever who finishes', () => {
    assert.deepEqual(decisions(after(ahead, outs(30), reliever('away', 'R'), outs(24))), ['AP', 'HP', 'R']);
  });

  test('go to the longest reliever otherwise, unless the user overrules', () => {
    const game = after(
      ahead,
      outs(24),
      reliever('away', 'Long'),
      outs(24),
      reliever('away', 'Short'),
      outs(6),
    );
    assert.deepEqual(decisions(game), ['Long', 'HP', 'Short']);
    assert.deepEqual(
      decisions(after(game, { type: 'overrule', side: 'away', pitcher: 'Short', win: true })),
      ['Short', 'HP', null],
    );
  });

  test('give no save for an inning with a lead of four', () => {
    const game = after(ahead, Array(3).fill('home-run'), outs(48), reliever('away', 'R'), outs(6));
    assert.deepEqual(decisions(game), ['AP', 'HP', null]);
  });
});
