import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePlay } from '../dist/esm/core/index.js';
import { heard, useHost } from './support/host.js';
import { EVERYTHING, game, pageOf, TAGS } from './support/markup.js';
import { drawn, firstChart, part, sacrifice, situationOf } from './support/page.js';

const host = useHost();

/** Gives the page `bat(game, ...results)`. */
function prepare() {
  window.bat = (game, ...results) =>
    results.forEach((atBat) => game.record({ chart: 'basic/at-bat', inputs: { atBat } }));
}

async function openGame(t, ...markup) {
  const page = await host.open(t, game(...markup), { prepare });
  return { page, element: page.locator('baseball-game') };
}

test('nothing that a game hands out can change it, or the next game', async (t) => {
  const { element } = await openGame(t);
  const seen = await element.evaluate((game) => {
    const wasWritten = Reflect.set(game.state.score.away, 0, 7);
    window.bat(game, 'single', 'strikeout');
    game.toJSON().log.reverse();
    const log = game.state.log.map(({ play }) => play.inputs.atBat);
    game.reset();
    const next = document.createElement('baseball-game');
    return { wasWritten, log, scores: [game.state.score.away, next.state.score.away] };
  });
  assert.deepEqual(seen, { wasWritten: false, log: ['single', 'strikeout'], scores: [[0], [0]] });
});

test('reading `state` before a game is attached fires nothing, and the stored game still wins over `bases`', async (t) => {
  const { page, element } = await openGame(t, 'storage-key="kept"');
  await element.evaluate((game) => window.bat(game, 'triple'));
  const seen = await page.evaluate(async () => {
    const stored = JSON.stringify(localStorage);
    const game = document.createElement('baseball-game');
    let changes = 0;
    game.addEventListener('smallball-change', () => changes++);
    game.setAttribute('storage-key', 'kept');
    const early = [game.state.bases, changes];
    game.setAttribute('bases', '12-');
    document.querySelector('baseball-game').replaceWith(game);
    await game.updateComplete;
    return { early, bases: game.state.bases, isKept: stored === JSON.stringify(localStorage) };
  });
  assert.deepEqual(seen, { early: ['--3', 0], bases: '--3', isKept: true });
});

test('reset() starts the seed’s dice again', async (t) => {
  const { page, element } = await openGame(t, 'seed="opening day"');
  for (let round = 0; round < 3; round++) {
    await part(firstChart(page), 'roll').click();
    await element.evaluate((game) => game.reset());
  }
  const numbers = (await heard(page)).map(({ play }) => play.inputs.number);
  assert.deepEqual(numbers, Array(3).fill(numbers[0]));
});

test('the game’s panel shows preset ratings', async (t) => {
  const page = await host.open(t, '<baseball-game controls batter-run="9"></baseball-game>');
  await page.getByRole('button', { name: 'RUN 9' }).click();
  assert.equal(await page.locator('[name=batterRun]').first().inputValue(), '9');
});

test('a bad file’s error goes with the next play', async (t) => {
  const { page, element } = await openGame(t);
  assert.equal(await element.evaluate((game) => game.load('not a game').status), 'invalid');
  await part(element, 'error').waitFor();
  await sacrifice(firstChart(page));
  assert.equal(await element.evaluate(({ error }) => error), null);
  assert.equal(await page.locator('[part~=error]').count(), 0);
});

test('drawing again writes no storage and no address, and fires no event', async (t) => {
  const link = encodePlay({ chart: 'payoff/pop-out', bases: '-2-', outs: 0, inputs: { fielder: 4 } });
  const body = EVERYTHING.replace('controls', 'controls id="kept" storage-key="kept"');
  const page = await host.visit(t, `${host.publish(pageOf(body))}#smallball=${link}`);
  await sacrifice(firstChart(page.locator('#kept')));
  await page.evaluate((tags) => {
    window.effects = [];
    const note = (name) => () => window.effects.push(name);
    for (const name of ['setItem', 'removeItem', 'clear']) Storage.prototype[name] = note(name);
    for (const name of ['pushState', 'replaceState']) History.prototype[name] = note(name);
    for (const name of ['hashchange', 'smallball-change', 'smallball-play', 'smallball-error'])
      addEventListener(name, note(name));
    for (const element of document.querySelectorAll(tags.join())) element.requestUpdate();
  }, TAGS);
  await drawn(page);
  assert.deepEqual(await page.evaluate(() => window.effects), []);
  assert.equal(await situationOf(page.locator('#kept')), '-2- 1');

  await page.locator('#kept').evaluate((game) => game.undo());
  assert.ok((await page.evaluate(() => window.effects)).includes('setItem'), 'a real change is seen');
});
