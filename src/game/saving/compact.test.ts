import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fixture } from '../../core/testing/fixture.test-helper.js';
import { SEEDED } from '../../core/testing/plays.test-helper.js';
import { boxScoreOf } from '../scoring/box-score.js';
import { encodeGame, newGame, readGame } from '../index.js';
import { tellPlays } from '../telling/plays.js';
import { after, chart, event, TEAMS } from '../testing/api.test-helper.js';
import { tabletopGame } from '../testing/tabletop.test-helper.js';
import { deflateText, inflateText } from './deflated.js';
import { readRecorded } from './read.js';

const { games } = fixture('games/real-games.json');
const kept = fixture('games/version-2-encoded-tabletop.json');

const encoded = (json) => `g2.${deflateText(json)}`;
const jsonIn = (text) => inflateText(text.slice('g2.'.length));
const doublePlay = () =>
  after(newGame({ teams: TEAMS }), 'walk', chart('payoff/ground-out', { fielder: 6, twoD6: 5 }));

for (const ruleset of ['payoff', 'classic'])
  test(`a ${ruleset} game with lineups and ratings is at most 4 kB, needs no escaping, and loses nothing`, (t) => {
    const lengths = games.map(({ teams }, seed) => {
      const game = tabletopGame(seed, teams, ruleset);
      const text = encodeGame(game);
      assert.match(text, /^g2\.[\w-]{1,3997}$/);
      assert.deepEqual(readGame(text).game, game);
      return text.length;
    });
    t.diagnostic(`The longest is ${Math.max(...lengths)} characters.`);
  });

test('ratings that were learnt during the game come back as they were known at each play', () => {
  const game = after(
    newGame({ innings: 7 }),
    'walk',
    chart('payoff/ground-out', { fielder: 6, twoD6: 9, batterDp: 4, pitcherDp: 8 }),
    { type: 'substitute', side: 'away', slot: 2, player: { name: 'Flash', run: 12 } },
    event(undefined, ['1-2 steal'], { errors: [2] }),
    { type: 'play', play: { chart: 'payoff/pop-out', bases: '123', outs: 2, inputs: { fielder: 2 } } },
  );
  assert.deepEqual(readGame(encodeGame(game)).game, game);
});

test('text that was posted shows the same plays, dice and rows for ever, with no chart', () => {
  const { game, readings } = readRecorded(kept.text);
  const shown = game.log.map(({ result, play }, index) => {
    const { rows = [], dice = {} } = readings[index] ?? {};
    const thrown = Object.keys(dice).map((name) => play.inputs[name]);
    const { summary, scoring, bases, outs, runs } = result;
    const cells = [summary, scoring?.line, bases, outs, runs, rows.join(' → '), thrown.join(' ')];
    return cells.join(' | ').replace(/[ |]+$/, '');
  });
  assert.deepEqual(shown, kept.plays);
  assert.deepEqual(readGame(kept.text).game.position.score, kept.score);
});

test('a result that today’s chart would not give is kept with its words, and gets none of today’s steps', () => {
  const json = jsonIn(encodeGame(doublePlay())).replace('"twoD6":5', '"twoD6":9');
  const { summary, scoring, outs, steps } = readGame(encoded(json)).game.log[1].result;
  assert.deepEqual(
    [summary, scoring.line, outs, steps],
    ['The shortstop starts a 6-4-3 double play.', '6-4-3 DP', 2, []],
  );
});

test('text reads the same after mail has wrapped it or an editor has curled its quotes', () => {
  const wrapped = ` “${kept.text.replace(/.{72}/g, '$&\r\n  ')}”\n`;
  assert.deepEqual(readGame(wrapped), readGame(kept.text));
});

test('text is refused when it is cut off, newer, or over 5 MB packed or unpacked', () => {
  const cuts = [3, 4, 100, 1500, -4].map((end) => [kept.text.slice(0, end), /cut off/]);
  for (const [text, message] of [
    ...cuts,
    [`${kept.text.slice(0, 200)}…`, /cut off/],
    ['g3.AAAA', /newer version/],
    [`g2.${'A'.repeat(5 * 2 ** 20)}`, /over 5 MB/],
    [encoded(' '.repeat(20 * 2 ** 20)), /over 5 MB/],
  ])
    assert.match(readGame(text).message, message);
});

test('a few kilobytes that hold endless innings are refused too', () => {
  const [, ...rest] = JSON.parse(jsonIn(encodeGame(newGame())));
  const threeOut = ['', [], null, null, null, null, null, null, { outs: 3 }];
  const text = encoded(JSON.stringify([Array(80_000).fill(threeOut), ...rest]));
  assert.match(readGame(text).message, /over 5 MB/);
});

test('with any one value replaced, text is refused or can be told', () => {
  const json = jsonIn(fixture('games/version-2-encoded.json'));
  const pathsIn = (value) =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);
  const junk = fc.constantFrom(null, -1, 0.5, 99, '', 'x', true, [], [null], {});
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(JSON.parse(json))), junk, (path, value) => {
      const short = JSON.parse(json);
      path.slice(0, -1).reduce((inner, key) => inner[key], short)[path.at(-1)] = value;
      const { game, message } = readRecorded(encoded(JSON.stringify(short)));
      if (!game) return assert.match(message, /damaged/);
      const told = JSON.stringify([tellPlays(game).map(({ words }) => words), boxScoreOf(game)]);
      assert.doesNotMatch(told, /undefined|NaN|\[object/);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
