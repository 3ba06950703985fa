import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { charts, encodePlay, parseChart, resolve } from '../dist/esm/core/index.js';
import { axeViolations, press, sidewaysScroll, squash, textOf, typeInto } from './support/page.js';
import { useSite } from './support/site.js';

const pages = {};
const open = useSite(pages);
const GAMES = { payoff: 'Payoff Pitch', classic: 'Classic' };

async function pick(page, id) {
  await press(page.locator('#picker'), GAMES[id.split('/')[0]]);
  await press(page.locator('#picker'), charts.find((chart) => chart.id === id).title);
  return page.locator('#stage');
}

test('a visitor sets runners, types real dice and gets the play', async () => {
  const page = await open('index.html');
  const stage = await pick(page, 'classic/sacrifice');
  await press(stage, 'Second base');
  await typeInto(stage, 'number', '1');
  assert.match(await textOf(stage, 'result'), /triple play/i);
});

test('every chart of both games can be picked, and shows its rows', async () => {
  const page = await open('index.html');
  for (const { id, rows } of charts.filter(({ id }) => !id.startsWith('basic/'))) {
    const stage = await pick(page, id);
    assert.equal(await stage.locator('> *').evaluate((element) => element.error), null, id);
    const shown = squash(await textOf(stage, 'card'));
    for (const { label, text } of rows) assert.ok(shown.includes(squash(label + text)), `${id}: ${label}`);
  }
});

test('the runners stay from chart to chart, unless the play needs others', async () => {
  const page = await open('index.html');
  const runners = () =>
    page
      .locator('#stage')
      .getByRole('button', { name: / base$/, pressed: true })
      .count();
  await press(page.locator('#stage'), 'Second base');
  await pick(page, 'payoff/ground-out');
  assert.equal(await runners(), 2);
  const stage = await pick(page, 'payoff/squeeze');
  assert.equal(await runners(), 1);
  assert.equal(await stage.getByRole('button', { name: 'Third base', pressed: true }).count(), 1);
});

test('the snippet, pasted into an empty page, shows the chart that was picked', async () => {
  const page = await open('index.html');
  await pick(page, 'classic/squeeze');
  pages['/site/build/post.html'] = await page.locator('#snippet').innerText();
  const post = await open('build/post.html');
  assert.match(await textOf(post, 'table'), /Ground to pitcher/);
});

test('the house rule is labelled, rolls, and is the same as its spreadsheet', async () => {
  const page = await open('index.html');
  const house = page.locator('#house-rule house-chart');
  assert.match(await textOf(house, 'card'), /house rule/i);
  await typeInto(house, 'roll', '2');
  assert.match(await textOf(house, 'result'), /double play/i);
  const rows = await house.evaluate((element) =>
    [...element.querySelectorAll('tr')].map((row) => [...row.cells].map((cell) => cell.textContent).join()),
  );
  assert.deepEqual(rows, readFileSync('demo/house-rule.csv', 'utf8').trim().split(/\r?\n/));
});

const LINKED = {
  classic: { chart: 'classic/squeeze', bases: '1-3', outs: 1, inputs: { batterCard: 'long-fly' } },
  payoff: { chart: 'payoff/pop-out', bases: '-2-', outs: 0, inputs: { fielder: 4 } },
  house: {
    chart: parseChart('Roll,Batter\n1-3,out\n4-6,triple', { name: 'From elsewhere' }).chart,
    bases: '1--',
    outs: 0,
    inputs: { roll: 5 },
  },
};

for (const [kind, play] of Object.entries(LINKED)) {
  test(`a link to a ${kind} play opens, on load and on a page already open`, async () => {
    const hash = `#smallball=${encodePlay(play)}`;
    const shown = (page) => page.locator('#stage [part~=result]', { hasText: resolve(play).summary });
    await shown(await open(`index.html${hash}`)).waitFor();

    const page = await open('index.html');
    await page.evaluate((hash) => (location.hash = hash), hash);
    await shown(page).waitFor();
    assert.doesNotMatch(await textOf(await pick(page, 'payoff/fly-out'), 'card'), /Try it again/);
  });
}

test('a link that was cut off says so', async () => {
  const page = await open(`index.html#smallball=${encodePlay(LINKED.classic).slice(0, -6)}`);
  assert.match(await textOf(page.locator('#stage'), 'error'), /cut off/);
});

test('the page works from file://, and every link on it leads to a file', async () => {
  const page = await open(pathToFileURL('demo/index.html'));
  const stage = await pick(page, 'classic/sacrifice');
  await press(stage, 'Roll');
  assert.match(await textOf(stage, 'result'), /bunt/i);
  const links = await page.evaluate(() => [...document.links].map(({ href }) => href));
  assert.deepEqual(
    links.filter((href) => !existsSync(new URL(href))),
    [],
  );
});

for (const [colorScheme, width] of [
  ['light', 360],
  ['dark', 1280],
]) {
  test(`it fits ${width} px and passes axe in ${colorScheme}, before and after a play`, async () => {
    const page = await open('index.html', {
      colorScheme,
      reducedMotion: 'reduce',
      viewport: { width, height: 740 },
    });
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await sidewaysScroll(page), 0);
    await typeInto(await pick(page, 'classic/sacrifice'), 'number', '5');
    assert.deepEqual(await axeViolations(page), []);
    assert.equal(await sidewaysScroll(page), 0);
  });
}
