import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePlay } from '../../dist/esm/core/index.js';
import { useHost } from '../support/host.js';
import { EVERYTHING, pageOf, TAGS } from '../support/markup.js';
import { drawn, firstChart, sacrifice, situationOf } from '../support/page.js';

const host = useHost();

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
