import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { parseChart } from '../core/index.js';
import { fixture } from '../core/testing/fixture.test-helper.js';
import { SEEDED } from '../core/testing/plays.test-helper.js';
import { act, boxScore, encodeGame, newGame, readGame } from './index.js';
import { after, assertSameLog, chart, event, outs, plain } from './testing/api.test-helper.js';

const linesOf = ({ log }) => log.map(({ result }) => result.scoring.line);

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
    const type = fc.constantFrom(
      'play',
      'event',
      'substitute',
      'team',
      'overrule',
      'correct',
      'insert',
      'rename',
    );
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
    const opened = readGame(saved).game;
    assertSameLog(opened.log, saved.log);
    assert.deepEqual({ ...opened, log: [] }, { ...saved, version: 3, due: opened.due, log: [] });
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
