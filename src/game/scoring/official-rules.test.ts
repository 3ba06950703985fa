import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { parseChart } from '../../core/index.js';
import { boxScore, newGame } from '../index.js';
import { after, chart, event, outs, reliever, TEAMS } from '../testing/api.test-helper.js';

const boxAfter = (...actions) => boxScore(after(newGame({ teams: TEAMS }), ...actions));
const total = (lines, figure) => lines.reduce((sum, line) => sum + line[figure], 0);
const strikeouts = (count) => Array(count).fill('strikeout');
const E6 = { errors: [6] };

describe('earned runs', () => {
  for (const [name, actions, earned] of [
    [
      'double; he scores on the next batter’s error; three strikeouts',
      ['double', event('error', ['2-4', '0-1'], E6), strikeouts(3)],
      [0],
    ],
    ['a foul fly is dropped; that batter homers', [event(null, [], { errors: [2] }), 'home-run'], [0]],
    [
      'error; that runner is forced; home run',
      [event('error', ['0-1'], E6), event('fielders-choice', ['1x2', '0-1']), 'home-run'],
      [1],
    ],
    [
      'two out; safe on a strikeout and passed ball; home run',
      [outs(2), event('strikeout', ['0-1 passed-ball']), 'home-run'],
      [0],
    ],
    [
      'two out; safe on a strikeout and wild pitch; home run',
      [outs(2), event('strikeout', ['0-1 wild-pitch']), 'home-run'],
      [2],
    ],
    [
      'triple; he scores on a passed ball; home run',
      ['triple', event(null, ['3-4 passed-ball']), 'home-run'],
      [2],
    ],
    [
      'triple; he scores on a passed ball; three strikeouts',
      ['triple', event(null, ['3-4 passed-ball']), strikeouts(3)],
      [0],
    ],
    [
      'single; to third on an error; sacrifice fly; two strikeouts',
      ['single', event(null, ['1-3 error'], E6), event('sacrifice-fly', ['0x1', '3-4']), strikeouts(2)],
      [0],
    ],
    ['interference; home run', [event('interference', ['0-1'], { errors: [2] }), 'home-run'], [1]],
    [
      'two out; error; a reliever, who gets no benefit; home run',
      [outs(2), event('error', ['0-1'], E6), reliever('home', 'R'), 'home-run'],
      [0, 1],
    ],
  ])
    test(name, () =>
      assert.deepEqual(
        boxAfter(...actions).home.pitchers.map(({ er }) => er),
        earned,
      ),
    );
});

describe('runs batted in', () => {
  const rbi = (...actions) => total(boxAfter(...actions).away.batters, 'rbi');

  test('none for an out at first and then a tag at second', () =>
    assert.equal(rbi('triple', 'walk', event('out', ['0x1', '1x2 tag', '3-4'])), 0));

  test('one for a man from third on an error with no out, as an event or from a house chart', () => {
    const house = parseChart('Roll,Batter,Runner on 3rd\n1-6,error,scores').chart;
    assert.deepEqual(
      [rbi('triple', event('error', ['3-4', '0-1'])), rbi('triple', chart(house, { roll: 1 }))],
      [1, 1],
    );
  });
});

describe('steals', () => {
  const steals = (...actions) =>
    ['sb', 'cs'].map((figure) => total(boxAfter(...actions).away.batters, figure));

  test('a double steal with one man out is no steal for the other', () =>
    assert.deepEqual(steals('walk', 'walk', event(null, ['2x3 steal', '1-2 steal'])), [0, 1]));

  // The real games give a plain pickoff the next base as its `to`, so only the cause can tell the two apart.
  test('a man who is picked off is caught stealing only where his move is given as a steal', () =>
    assert.deepEqual(
      ['1x2 steal', '1x2 pickoff'].map((move) => steals('walk', event(null, [move]))),
      [
        [0, 1],
        [0, 0],
      ],
    ));
});

describe('the win', () => {
  test('is that of the man whom a closer replaces, if he is named while his side bats and takes the lead', () => {
    const { win, save } = boxAfter(outs(48), reliever('away', 'Closer'), 'home-run', outs(6));
    assert.deepEqual([win, save], ['AP', 'Closer']);
  });

  test('is the starter’s after four innings of a five-inning game, but not after fewer', () => {
    const winAfter = (starterOuts) => {
      const innings = [outs(3), 'home-run', outs(3), outs(12), outs(starterOuts - 9)];
      const rest = outs(3 - (starterOuts - 9) + 6);
      return boxScore(after(newGame({ teams: TEAMS, innings: 5 }), ...innings, reliever('home', 'R'), rest))
        .win;
    };
    assert.deepEqual([12, 11].map(winAfter), ['HP', 'R']);
  });
});
