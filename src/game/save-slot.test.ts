import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { fixture } from '../core/testing/fixture.test-helper.js';
import { openSlot } from './save-slot.js';
import { loadGame, saveGame } from './saved-game.js';
import { watch } from './store.js';
import { bat, fillLog, lasting, newGame } from './testing/table.test-helper.js';

function newStorage(items = {}) {
  const storage = {
    items: { ...items },
    written: 0,
    refuses: () => false,
    getItem: (key) => storage.items[key] ?? null,
    removeItem: (key) => delete storage.items[key],
    setItem(key, text) {
      if (storage.refuses(key)) throw new DOMException('Full', 'QuotaExceededError');
      storage.items[key] = text;
      storage.written += text.length;
    },
  };
  return storage;
}

/** A game that saves as the element's does. `problem` is the latest message. */
function openTab(storage, key = 'game') {
  const store = newGame();
  const slot = openSlot(store, key, () => storage);
  const tab = { store, follow: () => (tab.problem = slot.restore()?.message) };
  watch(
    store,
    ({ revision }) => revision,
    () => (tab.problem = slot.save()?.message),
  );
  tab.follow();
  return tab;
}

function savedGameOf(entries) {
  const storage = newStorage();
  const tab = openTab(storage);
  fillLog(tab.store, entries);
  return { storage, tab, store: tab.store };
}

const assertSaved = (storage, store) => assert.deepEqual(lasting(openTab(storage).store), lasting(store));

describe('saving', () => {
  test('opening a game writes nothing', () => {
    assert.deepEqual(savedGameOf(0).storage.items, {});
    const { storage } = savedGameOf(3);
    assert.equal(openTab(Object.assign(storage, { written: 0 })).store.state.game.log.length, 3);
    assert.equal(storage.written, 0);
  });

  test('every change is restored, across the end of a page and back', () => {
    const { storage, store } = savedGameOf(98);
    const walk = () => bat(store, 'walk');
    const undo = () => store.dispatch({ type: 'undo' });
    const redo = () => store.dispatch({ type: 'redo' });
    for (const change of [
      walk,
      walk,
      walk,
      undo,
      undo,
      () => bat(store, 'triple'),
      undo,
      redo,
      () => store.dispatch({ type: 'reset' }),
      undo,
    ]) {
      change();
      assertSaved(storage, store);
    }
  });

  test('a new game leaves none of the old one’s keys', () => {
    const { storage, store } = savedGameOf(205);
    assert.deepEqual(Object.keys(storage.items).sort(), ['game', 'game/0', 'game/1']);
    store.dispatch({ type: 'reset' });
    assert.deepEqual(Object.keys(storage.items), ['game']);
  });

  test('games under different keys do not meet', () => {
    const { storage, store } = savedGameOf(101);
    const other = openTab(storage, 'other');
    bat(other.store, 'out');
    assert.equal(other.store.state.game.log.length, 1);
    assertSaved(storage, store);
  });

  test('a play writes no more with 800 entries than with 80', () => {
    const { storage, store } = savedGameOf(0);
    // The cost rises and falls within a page, so the dearest of a whole page's plays is compared.
    function dearestPlayFrom(entries) {
      fillLog(store, entries);
      const costs = Array.from({ length: 100 }, (_, i) => {
        storage.written = 0;
        fillLog(store, entries + i + 1);
        return storage.written;
      });
      return Math.max(...costs);
    }
    const early = dearestPlayFrom(80);
    const late = dearestPlayFrom(800);
    assert.ok(late > 0 && late <= early, `${late} characters, against ${early}`);
  });

  test('the keys of a long game of version 1 open, and play on', () => {
    const storage = newStorage(fixture('games/version-1-storage.json'));
    const { store, problem } = openTab(storage);
    assert.equal(problem, undefined);
    const { ruleset, inning, half, score, log } = store.state.game;
    assert.deepEqual([ruleset, half, inning, log.length], ['classic', 'bottom', 9, 102]);
    assert.deepEqual(score, { away: Array(9).fill(1), home: [...Array(8).fill(1), 0] });
    assert.equal(log[1].play.chart, 'classic/sacrifice');
    bat(store, 'walk', 'home-run');
    assert.equal(store.state.game.over, true);
    assertSaved(storage, store);
  });
});

describe('stored data that cannot be read', () => {
  const { items } = savedGameOf(101).storage;
  for (const [name, stored, reason] of [
    ['another program’s value', { game: 'dark' }, /damaged/],
    ['an empty value', { game: '' }, /damaged/],
    ['a game cut short', { ...items, game: items.game.slice(0, -9) }, /damaged/],
    ['a game that lacks a page', { game: items.game }, /damaged, or/],
    ['a game with a damaged page', { ...items, 'game/0': '[{}]' }, /damaged/],
    ['a newer game', { ...items, game: items.game.replace('"version":1', '"version":2') }, /newer version/],
    ['a newer game with its pages elsewhere', { game: '{"version":2,"pages":1}' }, /newer version/],
  ]) {
    test(`${name} is reported and left untouched, while play goes on`, () => {
      const storage = newStorage(stored);
      const tab = openTab(storage);
      assert.match(tab.problem, reason);
      fillLog(tab.store, 101);
      tab.store.dispatch({ type: 'reset' });
      assert.match(tab.problem, /not being saved/);
      assert.deepEqual(storage.items, stored);
    });
  }

  test('once it is removed, the game under way is saved', () => {
    const storage = newStorage({ game: 'dark' });
    const tab = openTab(storage);
    bat(tab.store, 'walk');
    storage.removeItem('game');
    bat(tab.store, 'walk');
    assert.equal(tab.problem, undefined);
    assertSaved(storage, tab.store);
  });
});

describe('storage that fails', () => {
  test('blocked storage is reported, not thrown', () => {
    const slot = openSlot(newGame(), 'game', () => {
      throw new DOMException('Denied', 'SecurityError');
    });
    assert.match(slot.restore().message, /not being saved/);
    assert.match(slot.save().message, /not being saved/);
  });

  test('full storage keeps the last save, and catches up when there is room', () => {
    const { storage, tab, store } = savedGameOf(99);
    storage.refuses = () => true;
    bat(store, 'walk', 'walk');
    assert.match(tab.problem, /not being saved/);
    tab.follow();
    assert.match(tab.problem, /not being saved/);
    assert.equal(openTab(storage).store.state.game.log.length, 99);
    storage.refuses = () => false;
    bat(store, 'out');
    assert.equal(tab.problem, undefined);
    assertSaved(storage, store);
  });

  for (const full of ['game/1', 'game']) {
    test(`a game that runs out of room at ${full} leaves the stored one as it was`, () => {
      const { storage, tab, store } = savedGameOf(101);
      const stored = { ...storage.items };
      const longer = newGame({ outs: 2 });
      fillLog(longer, 201);
      storage.refuses = (key) => key === full;
      loadGame(store, saveGame(longer.state.game));
      assert.match(tab.problem, /not being saved/);
      assert.deepEqual(storage.items, stored);
      storage.refuses = () => false;
      bat(store, 'out');
      assertSaved(storage, store);
    });
  }

  test('undoing the opening of a game that did not fit leaves the old one whole', () => {
    const { storage, store } = savedGameOf(101);
    const longer = newGame({ outs: 2 });
    fillLog(longer, 201);
    storage.refuses = (key) => key === 'game/1';
    loadGame(store, saveGame(longer.state.game));
    store.dispatch({ type: 'undo' });
    assertSaved(storage, store);
  });
});

describe('two tabs on one key', () => {
  test('each follows the other without writing', () => {
    const { storage, tab: first } = savedGameOf(99);
    const second = openTab(storage);
    for (const [playing, following] of [
      [first, second],
      [second, first],
      [first, second],
    ]) {
      bat(playing.store, 'single');
      storage.written = 0;
      following.follow();
      assert.deepEqual(lasting(following.store), lasting(playing.store));
      assert.equal(storage.written, 0);
    }
  });

  for (const [name, change] of Object.entries({
    play: (store) => bat(store, 'out'),
    undo: (store) => store.dispatch({ type: 'undo' }),
    reset: (store) => store.dispatch({ type: 'reset' }),
  })) {
    test(`the ${name} of a tab that is behind overwrites nothing, and it catches up and says so`, () => {
      const { storage, store } = savedGameOf(2);
      const behind = openTab(storage);
      bat(store, 'triple');
      const stored = { ...storage.items };
      change(behind.store);
      assert.deepEqual(storage.items, stored);
      assert.deepEqual(lasting(behind.store), lasting(store));
      behind.follow();
      assert.match(behind.problem, /another tab/i);
    });
  }

  test('undo after following takes back one play, not all of the other tab’s', () => {
    const { storage, tab, store } = savedGameOf(1);
    bat(openTab(storage).store, 'walk', 'walk', 'walk');
    tab.follow();
    store.dispatch({ type: 'undo' });
    assert.equal(store.state.game.log.length, 3);
  });
});
