import assert from 'node:assert/strict';
import { test } from 'node:test';
import { charts, encodePlay, resolve } from '../dist/esm/core/index.js';
import { htmlExample } from './support/files.js';
import { axeViolations, press, sidewaysScroll, textOf, typeInto } from './support/page.js';
import { useSite } from './support/site.js';

const pages = {};
const open = useSite(pages);
const allowed = (page) => page.locator('#contents .allowed a').allInnerTexts();
const search = (page) => page.evaluate(() => location.search);

for (const ruleset of ['classic', 'payoff']) {
  test(`${ruleset}: every chart has an anchor, its rows and its notes`, async () => {
    const page = await open(`reference.html?ruleset=${ruleset}`);
    const own = charts.filter(({ id }) => id.startsWith(ruleset));
    assert.equal(await page.locator('#charts > *').count(), own.length);
    for (const { id, title, rows, notes } of own) {
      const anchor = await page.getByRole('link', { name: title, exact: true }).getAttribute('href');
      assert.equal(anchor, `#${id.split('/')[1]}`);
      const shown = await page.locator(`${anchor} [part~=card]`).textContent();
      for (const { text } of [...rows, ...notes]) assert.ok(shown.includes(text), `${id}: ${text}`);
    }
  });

  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
  ]) {
    test(`${ruleset}: at ${width} px in ${colorScheme} it passes axe, and the diamond stays in view`, async () => {
      const page = await open(`reference.html?ruleset=${ruleset}#squeeze`, {
        colorScheme,
        viewport: { width, height: 740 },
      });
      await page.waitForFunction(() => scrollY > 0);
      const diamond = await page.locator('.situation').boundingBox();
      const chart = await page.locator('#squeeze').boundingBox();
      assert.ok(diamond.y >= 0 && diamond.y + diamond.height < 740);
      assert.ok(chart.y >= 0 && chart.y < 370, 'the anchor leads to its chart');
      assert.ok(chart.x >= diamond.x + diamond.width || chart.y >= diamond.y + diamond.height, 'uncovered');
      assert.equal(await sidewaysScroll(page), 0);
      await page.evaluate(() => scrollTo(0, 0));
      assert.deepEqual(await axeViolations(page), []);
    });
  }
}

test('the list of plays follows the situation', async () => {
  const page = await open('reference.html?ruleset=classic');
  const diamond = page.locator('diamond-view');
  assert.deepEqual(await allowed(page), ['Sacrifice']);
  await press(diamond, 'Third base');
  assert.deepEqual(await allowed(page), ['Squeeze']);
  await press(diamond, '2 out');
  assert.deepEqual(await allowed(page), []);
});

test('a chart rolls in place, and carries nothing forward', async () => {
  const page = await open('reference.html?ruleset=classic');
  await typeInto(page.locator('#sacrifice'), 'number', '5');
  assert.match(await textOf(page.locator('#sacrifice'), 'result'), /double play/i);
  assert.deepEqual(await page.locator('#game').evaluate(({ state }) => [state.bases, state.outs]), [
    '1--',
    0,
  ]);
});

test('choosing a row previews it on the diamond', async () => {
  const page = await open('reference.html?ruleset=classic');
  const drawing = () => page.locator('diamond-view svg').innerHTML();
  const before = await drawing();
  await press(page.locator('#sacrifice'), 'Lead runner, batter');
  assert.notEqual(await drawing(), before);
});

test('a ruling changes the play, and the address keeps it', async () => {
  const page = await open('reference.html?ruleset=classic');
  await page.getByLabel('is a force at home').check();
  assert.equal(await search(page), '?ruleset=classic&loaded-squeeze-grounder=force-at-home');

  await page.reload();
  assert.ok(await page.getByLabel('is a force at home').isChecked());
  for (const base of ['Second base', 'Third base']) await press(page.locator('diamond-view'), base);
  await press(page.locator('#squeeze [part~=questions]'), 'Ground to short');
  assert.match(await textOf(page.locator('#squeeze'), 'result'), /at home/);

  await page.getByLabel('all hold on a grounder').check();
  assert.equal(await search(page), '?ruleset=classic');
});

test('56 weights replace the assumed dice chart; fewer are reported and not used', async () => {
  const page = await open('reference.html?ruleset=classic');
  const card = () => textOf(page.locator('#sacrifice'), 'card');
  await page.locator('#weights').fill('1, 2, 3');
  assert.match(await page.locator('#weights-problem').innerText(), /56 numbers.* has 3/);
  assert.match(await card(), /assume/);

  await page.locator('#weights').fill(['1', ...Array(55).fill('0')].join('\n'));
  await page.reload();
  assert.doesNotMatch(await card(), /assume/);
  assert.match(await card(), /100(\.0)?%/);
});

test('a wrong value in the address is named, as text', async () => {
  const page = await open('reference.html?ruleset=<b>cricket&d10-zero=eleven');
  const message = await page.locator('#address-problems').innerText();
  assert.match(message, /ruleset=<b>cricket, but takes payoff or classic/);
  assert.match(message, /d10-zero=eleven, but takes zero or ten/);
});

test('a play link opens on its chart, whichever game the address names', async () => {
  const play = { chart: 'classic/squeeze', bases: '--3', outs: 1, inputs: { batterCard: 'strikeout' } };
  const page = await open(`reference.html#smallball=${encodePlay(play)}`);
  await page.locator('#squeeze [part~=result]', { hasText: resolve(play).summary }).waitFor();
});

test('the markup in the manual makes a working reference', async () => {
  pages['/site/build/own.html'] = htmlExample('reference.md');
  const page = await open('build/own.html');
  assert.match(await textOf(page.locator('#squeeze'), 'card'), /is a force at home/);
  await typeInto(page.locator('#sacrifice'), 'number', '5');
  assert.match(await textOf(page.locator('#sacrifice'), 'result'), /double play/i);
});
