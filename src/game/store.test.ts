import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deepFreeze, SEEDED } from '../core/testing/plays.test-helper.js';
import { loadGame, saveGame } from './saved-game.js';
import { bat, lasting, newGame, playHalves, rate } from './testing/table.test-helper.js';

const CHANGES = {
  walk: (store) => bat(store, 'walk'),
  double: (store) => bat(store, 'double'),
  out: (store) => bat(store, 'out'),
  edit: (store) => store.situate({ outs: (store.state.outs + 1) % 3 }),
  rating: (store) => rate(store, { batterRun: 7 }),
  name: (store) => store.commit({ batter: 'Leadoff' }),
  reset: (store) => store.reset(),
};

test('undo walks back through every kind of change and redo forward, and no state is altered', () => {
  const changes = fc.array(fc.constantFrom(...Object.keys(CHANGES)), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(changes, (names) => {
      const store = newGame();
      const states = [lasting(store)];
      for (const name of names) {
        deepFreeze(store.state);
        CHANGES[name](store);
        states.push(lasting(store));
      }
      for (const state of states.slice(0, -1).reverse()) {
        store.undo();
        assert.deepEqual(lasting(store), state);
      }
      assert.equal(store.canUndo, false);
      for (const state of states.slice(1)) {
        store.redo();
        assert.deepEqual(lasting(store), state);
      }
      assert.equal(store.canRedo, false);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('with nothing to undo or redo, neither does anything', () => {
  const store = newGame();
  const { state } = store;
  store.undo();
  store.redo();
  assert.equal(store.state, state);
});

test('a new change forgets what was undone', () => {
  const store = newGame();
  bat(store, 'triple');
  store.undo();
  bat(store, 'walk');
  store.redo();
  assert.deepEqual([store.state.bases, store.state.log.length], ['1--', 1]);
});

test('a reset returns to the opening, and keeps only the charts switched off', () => {
  const opening = { ruleset: 'classic', bases: '-2-' };
  const store = newGame(opening);
  store.commit({ without: ['classic/squeeze'] });
  rate(store, { pitcherDp: 5 });
  playHalves(store, 2, 1, 0);
  store.reset();
  assert.deepEqual(lasting(store), lasting(newGame({ ...opening, without: ['classic/squeeze'] })));
});

test('a game that was opened is undone entry by entry, and redone', () => {
  const played = newGame();
  playHalves(played, 1);
  const store = newGame();
  loadGame(store, saveGame(played.state));
  for (let entries = 4; entries > 0; entries--) {
    played.undo();
    store.undo();
    assert.deepEqual(lasting(store), lasting(played));
  }
  assert.equal(store.canUndo, false);
  store.redo();
  assert.deepEqual(store.state.score.away, [1]);
});

test('opening a game over one under way can be undone', () => {
  const store = newGame();
  bat(store, 'triple');
  const underWay = lasting(store);
  loadGame(store, saveGame(newGame({ ruleset: 'classic' }).state));
  assert.equal(store.state.ruleset, 'classic');
  store.undo();
  assert.deepEqual(lasting(store), underWay);
});

test('a reference carries nothing into a log', () => {
  const store = newGame();
  store.carries = false;
  store.situate({ bases: '123' });
  assert.deepEqual([store.state.bases, store.state.log, store.canUndo], ['123', [], false]);
});
