import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heard, useHost } from '../support/host.js';
import { BUNT, game, HOUSE } from '../support/markup.js';
import { basesShown, drawn, firstChart, part, sacrifice, situationOf, typeInto } from '../support/page.js';

const host = useHost();

test('a game moved elsewhere in the page keeps its state, and plays on', async (t) => {
  const page = await host.open(t, `${game()}<aside></aside>`);
  const moved = page.locator('baseball-game');
  await sacrifice(firstChart(page));
  await moved.evaluate((element) => document.querySelector('aside').append(element));
  assert.equal(await basesShown(page.locator('baseball-game > diamond-view')), '-2-');
  assert.equal(await situationOf(moved), '-2- 1');
  await moved.evaluate((element) => element.undo());
  assert.equal(await basesShown(page.locator('baseball-game > diamond-view')), '1--');
});

test('an element moved from one game to another follows only the new one', async (t) => {
  const page = await host.open(
    t,
    `${game('id="old"')}<baseball-game id="new" ruleset="classic" bases="12-"></baseball-game>`,
  );
  await drawn(page);
  await page.evaluate(() =>
    document.querySelector('#new').append(...document.querySelector('#old').children),
  );
  const diamond = page.locator('#new > diamond-view');
  await page.locator('#old').evaluate((old) => old.setAttribute('bases', '--3'));
  assert.equal(await basesShown(diamond), '12-');
  await typeInto(firstChart(page), 'number', '3');
  assert.equal(await basesShown(diamond), '-23');
  assert.equal(await situationOf(page.locator('#old')), '--3 0');
});

test('an element taken out of its game stands alone', async (t) => {
  const page = await host.open(t, game('', BUNT));
  await firstChart(page).evaluate((chart) => document.body.append(chart));
  await sacrifice(firstChart(page));
  assert.equal((await heard(page)).length, 1);
  assert.equal(await situationOf(page.locator('baseball-game')), '1-- 0');
});

test('several games and lone charts leave each other alone', async (t) => {
  const page = await host.open(
    t,
    `<div id="a">${BUNT}</div><div id="b">${BUNT}</div>${game('id="c"')}${game('id="d"')}`,
  );
  const untouched = () => Promise.all(['#b', '#d'].map((id) => page.locator(id).ariaSnapshot()));
  await drawn(page);
  const before = await untouched();
  await sacrifice(firstChart(page.locator('#a')));
  await sacrifice(firstChart(page.locator('#c')));
  assert.equal(await situationOf(page.locator('#c')), '-2- 1');
  assert.equal((await heard(page)).length, 2);
  assert.deepEqual(await untouched(), before);
});

test('a slider’s clone of a game starts afresh, and is a game of its own', async (t) => {
  const page = await host.open(t, game() + HOUSE);
  await sacrifice(firstChart(page));
  await page.evaluate(() =>
    document.body.append(...[...document.body.children].map((child) => child.cloneNode(true))),
  );
  const [original, clone] = await page.locator('baseball-game').all();
  await typeInto(firstChart(clone), 'number', '4');
  assert.deepEqual([await situationOf(original), await situationOf(clone)], ['-2- 1', '12- 0']);
  await typeInto(page.locator('house-chart').last(), 'roll', '11');
  assert.equal((await heard(page)).at(-1).result.bases, '1-3');
});

test('inside another component’s shadow root, `for` finds the game and events reach the page', async (t) => {
  const inside = `${game('id="inner"', '')}<bunt-chart for="inner"></bunt-chart>`;
  const page = await host.open(t, `<div><template shadowrootmode="open">${inside}</template></div>`);
  await sacrifice(firstChart(page));
  assert.equal(await situationOf(page.locator('baseball-game')), '-2- 1');
  assert.equal((await heard(page)).length, 1);
});

test('a chart that starts in a closed spoiler works once it is opened', async (t) => {
  const page = await host.open(t, `<details><summary id="spoiler">Spoiler</summary>${BUNT}</details>`);
  await page.locator('#spoiler').click();
  await sacrifice(firstChart(page));
  assert.ok(await part(page, 'field').isVisible());
  assert.equal((await heard(page)).length, 1);
});
