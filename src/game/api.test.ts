import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { parseChart, rollDice, seededRandom, resolve } from '../core/index.js';
import { fixture } from '../core/testing/fixture.test-helper.js';
import { SEEDED } from '../core/testing/plays.test-helper.js';
import { act, boxScore, encodeGame, newGame, readGame } from './index.js';
import { after, chart, event, outs, plain, TEAMS } from './testing/api.test-helper.js';

const linesOf = ({ log }) => log.map(({ result }) => result.scoring.line);
const encoded = (text) => `g2.${Buffer.from(deflateSync(strToU8(text))).toString('base64url')}`;

describe('act', () => {
  test('changes neither argument, and takes a game that has been through JSON', () => {
    const game = structuredClone(after(newGame(), 'walk'));
    const action = event(null, ['1-2 steal']);
    const copies = structuredClone([game, action]);
    assert.equal(act(game, action).game.position.bases, '-2-');
    assert.deepEqual([game, action], copies);
    assert.ok(!Object.isFrozen(game.log) && !Object.isFrozen(action.moves));
  });

  test('answers anything at all without throwing', () => {
    const type = fc.constantFrom('play', 'event', 'substitute', 'team', 'overrule', 'correct');
    const fields = ['play', 'moves', 'batter', 'side', 'player', 'team', 'index', 'action'];
    const shaped = fc.record({ type, ...Object.fromEntries(fields.map((name) => [name, fc.anything()])) });
    const game = after(newGame(), 'walk');
    fc.assert(
      fc.property(fc.oneof(fc.anything(), shaped), (junk) => {
        assert.ok(['invalid', 'ok'].includes(act(game, junk).status));
        assert.equal(act(junk, plain('walk')).status, 'invalid');
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  test('names the input that a play lacks, and passes on a refusal', () => {
    assert.equal(act(newGame(), chart('payoff/pop-out')).field, 'fielder');
    assert.equal(act(newGame(), chart('payoff/squeeze')).code, 'no-runner-on-third');
  });

  test('newGame names an option that it cannot use', () => {
    assert.throws(() => newGame({ innings: 0 }), /^TypeError: innings cannot be 0/);
  });
});

describe('a correction', () => {
  const correct = (index, action, drop) => ({ type: 'correct', index, action, drop });
  const game = after(newGame(), 'single', event(null, ['1-2 steal']), 'single', outs(3), 'home-run');

  test('keeps the later plays, and scores them afresh', () => {
    const corrected = after(game, correct(2, plain('double')));
    assert.deepEqual(linesOf(corrected), ['1B', 'SB', '2B', 'OUT', 'OUT', 'OUT', 'HR']);
    assert.deepEqual(corrected.position.score, { away: [1], home: [1] });
  });

  test('drops a play that no longer fits only when told to', () => {
    assert.match(act(game, correct(0, plain('triple'))).message, /no longer fit.*steals second/);
    assert.deepEqual(linesOf(after(game, correct(0, plain('triple'), true))).slice(0, 3), [
      '3B',
      '1B',
      'OUT',
    ]);
  });

  test('never hands one side’s plays to the other', () => {
    const corrected = after(game, correct(2, plain('strikeout'), true));
    assert.deepEqual(linesOf(corrected), ['1B', 'SB', 'K', 'OUT', 'OUT', 'HR']);
    assert.deepEqual(corrected.position.score, { away: [0], home: [1] });
  });

  test('of the last play forgets the rating that was typed for it', () => {
    const played = after(
      newGame(),
      'walk',
      chart('payoff/ground-out', { fielder: 6, twoD6: 5, batterDp: 2 }),
    );
    assert.equal(
      act(played, correct(1, chart('payoff/ground-out', { fielder: 6, twoD6: 5 }))).field,
      'batterDp',
    );
  });
});

describe('the saved format', () => {
  test('holds a house chart once, however often it is played', () => {
    const { chart: house } = parseChart('Roll,Batter,Note\n1-5,walk,\n6,out,Only here');
    const game = after(
      newGame(),
      Array.from({ length: 20 }, () => chart(structuredClone(house), { roll: 1 })),
    );
    assert.equal(JSON.stringify(game).split('Only here').length, 2);
    assert.deepEqual(readGame(JSON.stringify(game)).game, game);
    assert.deepEqual(readGame(encodeGame(game)).game, game);
  });

  test('of version 2 opens whole, as a file and as encoded text', () => {
    const saved = fixture('games/version-2.json');
    assert.deepEqual(readGame(saved).game, saved);
    const { game } = readGame(fixture('games/version-2-encoded.json'));
    assert.deepEqual(
      [game.position, linesOf({ log: game.log.slice(0, 3) }), boxScore(game)],
      [saved.position, ['1B', 'SB', 'SH 1-3'], boxScore(saved)],
    );
  });

  test('of version 1 gets a box score, and is encoded with its own words', () => {
    const { game } = readGame(fixture('games/version-1.json'));
    const [leadoff] = boxScore(game).away.batters;
    assert.deepEqual([leadoff.name, leadoff.r], ['Leadoff', 1]);
    assert.deepEqual(readGame(encodeGame(game)).game, game);
  });

  test('of version 1 with a very long name is written so that it opens again', () => {
    const saved = fixture('games/version-1.json');
    saved.position.batter = 'x'.repeat(999);
    const game = after(saved, chart('payoff/squeeze', { d100: 50, fielderD6: 1, twoD6: 6, runner3Run: 9 }));
    assert.equal(readGame(JSON.stringify(game)).status, 'ok');
  });

  test('gives each of two games that part from one its own box score', () => {
    const start = after(newGame(), 'walk');
    const games = [after(start, 'home-run'), after(start, 'strikeout'), start];
    const runs = () => games.map((game) => boxScore(game).away.batters[0].r);
    assert.deepEqual(
      [runs(), runs()],
      [
        [1, 0, 0],
        [1, 0, 0],
      ],
    );
  });

  test('keeps a house chart’s steal, and the faces of its dice', () => {
    const { chart: house } = parseChart('Roll,Result\n2-9,SB\n10-12,CS');
    const game = after(newGame(), 'walk', chart(house, { roll: [3, 4] }), chart(house, { roll: 11 }));
    const [{ sb, cs }] = boxScore(game).away.batters;
    assert.deepEqual([sb, cs], [1, 1]);
    assert.deepEqual(readGame(encodeGame(game)).game, game);
  });

  test('keeps no key that it does not know', () => {
    const saved = structuredClone(after(newGame(), 'walk'));
    saved.pending = saved.log[0].stray = saved.teams.away.stray = 1;
    assert.deepEqual(readGame(saved).game, after(newGame(), 'walk'));
  });
});

describe('encoded text', () => {
  /** Nine innings in which every ball in play is read from a chart. */
  function chartGame(seed) {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const { teams } = fixture('games/real-games.json').games[seed];
    for (const player of Object.values(teams).flatMap(({ lineup, pitcher }) => [...lineup, pitcher]))
      Object.assign(player, {
        run: pick([3, 5, 7, 9]),
        dp: pick([4, 6, 8]),
        bunt: pick([...'ABCD']),
        e: pick([2, 3, 4]),
      });
    const balls = {
      'ground-out': [1, 3, 4, 5, 6],
      'fly-out': [7, 8, 9],
      'pop-out': [2, 4],
      'line-out': [4, 6],
      sacrifice: [],
    };
    let game = newGame({ teams });
    while (!game.position.over && game.position.inning <= 9) {
      const ball = pick(Object.keys(balls));
      const { bases, outs, inputs } = game.position;
      const given = {
        chart: `payoff/${ball}`,
        bases,
        outs,
        inputs: { ...inputs, fielder: pick(balls[ball]), pitch: 'wheelhouse' },
      };
      const play = rollDice(given, random);
      const isOnChart = random() < 0.65 && resolve(play).status === 'done';
      game = after(
        game,
        isOnChart
          ? { type: 'play', play }
          : pick(['single', 'single', 'double', 'walk', 'home-run', 'strikeout']),
      );
    }
    return game;
  }

  test('of nine innings with lineups is at most 4 kB, needs no escaping, and loses nothing', (t) => {
    for (const game of [0, 1, 2, 3, 4].map(chartGame)) {
      const text = encodeGame(game);
      t.diagnostic(`${game.log.length} entries: ${text.length} characters`);
      assert.match(text, /^g2\.[\w-]{1,3997}$/);
      assert.deepEqual(readGame(text).game, game);
    }
  });

  test('keeps a result that today’s chart would not give', () => {
    const game = after(
      newGame({ teams: TEAMS }),
      'walk',
      chart('payoff/ground-out', { fielder: 6, twoD6: 5 }),
    );
    const json = Buffer.from(inflateSync(Buffer.from(encodeGame(game).slice(3), 'base64url'))).toString();
    const { result } = readGame(encoded(json.replace('"twoD6":5', '"twoD6":9'))).game.log[1];
    assert.deepEqual([result.scoring.line, result.outs, result.steps], ['6-4-3 DP', 2, []]);
  });

  test('is refused when it is cut off, newer, or over 5 MB packed or unpacked', () => {
    for (const [text, message] of [
      [encodeGame(newGame()).slice(0, -20), /cut off/],
      ['g3.AAAA', /newer version/],
      [`g2.${'A'.repeat(5 * 2 ** 20)}`, /over 5 MB/],
      [encoded(' '.repeat(20 * 2 ** 20)), /over 5 MB/],
    ])
      assert.match(readGame(text).message, message);
  });
});
