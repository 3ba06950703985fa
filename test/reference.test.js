import assert from 'node:assert/strict';
import { test } from 'node:test';
import { charts, encodePlay, resolve } from '../dist/esm/core/index.js';
import { htmlExample } from './support/files.js';
import { axeViolations, press, sidewaysScroll, situationOf, textOf, typeInto } from './support/page.js';
import { useSite } from './support/site.js';

const pages = {};
const WEIGHTS = ['1', ...Array(55).fill('0')];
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
      await page.locator(anchor).getByText('Rules', { exact: true }).click();
      const shown = await page.locator(`${anchor} [part~=card]`).textContent();
      // The rows that need a second runner are not drawn while there is one.
      const drawn = id === 'classic/sacrifice' ? rows.filter(({ cells }) => cells[0]) : rows;
      for (const { text } of [...drawn, ...notes]) assert.ok(shown.includes(text), `${id}: ${text}`);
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
  assert.deepEqual(await allowed(page), ['Sacrifice bunt']);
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
  await page.locator('#sacrifice [part~=row]').getByRole('button').first().click();
  assert.notEqual(await drawing(), before);
});

test('a ruling changes the play, and the address keeps it', async () => {
  const page = await open('reference.html?ruleset=classic');
  await page.getByLabel('is a force at home').check();
  assert.equal(await search(page), '?ruleset=classic&loaded-squeeze-grounder=force-at-home');

  await page.reload();
  assert.ok(await page.getByLabel('is a force at home').isChecked());
  for (const base of ['Second base', 'Third base']) await press(page.locator('diamond-view'), base);
  await page.locator('#squeeze').getByRole('button', { name: 'Ground to short' }).click();
  assert.match(await textOf(page.locator('#squeeze'), 'result'), /at home/);

  await page.getByLabel('the runners hold on a grounder').check();
  assert.equal(await search(page), '?ruleset=classic');
});

test('56 weights replace the assumed dice chart and are remembered; fewer are reported and not used', async () => {
  const page = await open('reference.html?ruleset=classic');
  const card = () => textOf(page.locator('#sacrifice'), 'card');
  await page.locator('#weights').fill('1, 2, 3');
  assert.match(await page.locator('#weights-status').innerText(), /56 numbers.* has 3/);
  assert.match(await card(), /equally likely/);

  await page.locator('#weights').fill(WEIGHTS.join('\n'));
  await page.goto(new URL('reference.html?ruleset=classic', page.url()).href);
  assert.doesNotMatch(await card(), /equally likely/);
  assert.match(await card(), /Lead runner out\s+100%/);
});

test('an owner’s hit-and-run table plays and is remembered, and a mistake in it is named', async () => {
  const page = await open('reference.html?ruleset=classic');
  const field = page.getByLabel('The hit-and-run table');
  await field.fill('Roll,Batter,Runner on 1st\n1-3,out,advances\n3-6,single,to 3rd');
  assert.match(await page.locator('#own-table-status').innerText(), /^Not used yet\. .*3/);
  assert.deepEqual(await allowed(page), ['Sacrifice bunt']);

  await field.fill('Roll\tBatter\tRunner on 1st\n1-40\tout\tadvances\n41-56\tsingle\tto 3rd');
  await page.reload();
  assert.match(await field.inputValue(), /41-56/);
  assert.deepEqual(await allowed(page), ['Sacrifice bunt', 'Hit and run']);
  await typeInto(page.locator('#hit-and-run'), 'roll', '50');
  assert.match(await textOf(page.locator('#hit-and-run'), 'result'), /single/i);
});

test('with storage blocked an owner’s weights still apply, and the page says that it will forget them', async () => {
  const page = await open('reference.html?ruleset=classic');
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await page.locator('#weights').fill(WEIGHTS.join(' '));
  assert.match(await page.locator('#weights-status').innerText(), /In use.* won’t let us remember/);
});

test('rulings, runners and outs survive a change of game', async () => {
  const page = await open('reference.html');
  await page.getByLabel('0 counts as 10').check();
  await press(page.locator('diamond-view'), 'Third base');
  await press(page.locator('diamond-view'), '1 out');
  await page.getByRole('link', { name: 'Classic' }).click();
  assert.deepEqual(await allowed(page), ['Squeeze']);
  assert.equal(await situationOf(page.locator('#game')), '1-3 1');
  await page.getByLabel('is a force at home').check();

  await page.reload();
  await page.getByRole('link', { name: 'Payoff Pitch' }).click();
  assert.ok(await page.getByLabel('0 counts as 10').isChecked());
  assert.equal(await search(page), '?ruleset=payoff&loaded-squeeze-grounder=force-at-home&d10-zero=ten');
});

test('a linked play has the only diamond, and is tried again under the page’s rulings', async () => {
  const inputs = { fielder: 6, twoD6: 7, d10: 0, batterRun: 5 };
  const play = { chart: 'payoff/infield-in', bases: '123', outs: 0, inputs, rulings: { d10Zero: 'ten' } };
  const page = await open(`reference.html#smallball=${encodePlay(play)}`);
  const chart = page.locator('#infield-in');
  const diamonds = page.locator('[part~=field]:visible');
  await chart.locator('[part~=result]', { hasText: /double play/i }).waitFor();
  assert.equal(await diamonds.count(), 1);
  assert.ok(await page.locator('diamond-view').isHidden());

  await chart.evaluate((element) =>
    element.addEventListener('smallball-play', ({ detail }) => (window.last = detail)),
  );
  await press(chart, 'Try it again');
  await typeInto(chart, 'twoD6', '7');
  await typeInto(chart, 'd10', '0');
  assert.deepEqual(await page.evaluate(() => [window.last.play.rulings.d10Zero, window.last.result.outs]), [
    'zero',
    1,
  ]);

  await press(page, 'Close the linked play');
  await page.locator('diamond-view').waitFor();
  assert.equal(await diamonds.count(), 1);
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
  assert.match(await textOf(page.locator('#squeeze'), 'table'), /he is the only out/);
  await typeInto(page.locator('#sacrifice'), 'number', '5');
  assert.match(await textOf(page.locator('#sacrifice'), 'result'), /double play/i);
});
