import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heard, useHost } from '../support/host.js';
import { BUNT, game } from '../support/markup.js';
import { basesShown, drawn, firstChart, part, sacrifice, textOf, typeInto } from '../support/page.js';

const host = useHost();

/** As a browser's translator does it: each text node gives way to a `<font>`. */
function translate({ shadowRoot }) {
  const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts)
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
}

test('on a machine-translated page, what is shown is the current play', async (t) => {
  const page = await host.open(t, BUNT);
  const chart = firstChart(page);
  for (const number of ['2', '5', '4']) {
    await chart.evaluate(translate);
    await typeInto(chart, 'number', number);
    const summaries = (await heard(page)).map(({ result }) => result.summary);
    const shown = await textOf(chart, 'result');
    assert.deepEqual(
      summaries.filter((summary) => shown.includes(summary)),
      summaries.slice(-1),
    );
  }
});

test('an attribute that is removed returns to its default', async (t) => {
  const attributes = 'bases="12-" outs="1" bunt-grade="A" misses="1" readonly';
  const page = await host.open(t, `<bunt-chart ${attributes}></bunt-chart><bunt-chart></bunt-chart>`);
  const [changed, plain] = await page.locator('bunt-chart').all();
  assert.notEqual(await changed.ariaSnapshot(), await plain.ariaSnapshot());
  await changed.evaluate((chart) => chart.getAttributeNames().forEach((name) => chart.removeAttribute(name)));
  await drawn(page);
  assert.equal(await changed.ariaSnapshot(), await plain.ariaSnapshot());
});

test('an element moved into another document keeps its styles, and plays there', async (t) => {
  const page = await host.open(
    t,
    `${BUNT}<iframe srcdoc="<!doctype html>" width="700" height="900"></iframe>`,
  );
  const look = (scope) =>
    part(scope, 'roll').evaluate((roll) => {
      const { backgroundColor, borderRadius } = getComputedStyle(roll);
      return [backgroundColor, borderRadius];
    });
  const before = await look(page);
  await page.evaluate(() => frames[0].document.body.append(document.querySelector('bunt-chart')));
  const chart = firstChart(page.frameLocator('iframe'));
  assert.deepEqual(await look(chart), before);
  await sacrifice(chart);
  assert.match(await textOf(chart, 'line'), /SH/);
});

test('a chart that is removed in the middle of a play takes the play with it', async (t) => {
  const page = await host.open(t, game('bunt-grade="C"').replace('classic', 'payoff'));
  const element = page.locator('baseball-game');
  await typeInto(firstChart(page), 'd100', '50');
  assert.equal(await element.evaluate(({ state }) => state.pending.chart), 'payoff/sacrifice');
  await firstChart(page).evaluate((chart) => chart.remove());
  await page.locator('diamond-view').getByRole('button').first().focus();
  await page.keyboard.press('r');
  assert.deepEqual(await element.evaluate(({ state }) => [state.pending, state.log]), [null, []]);
  assert.equal(await basesShown(page.locator('diamond-view')), '1--');
});

test('a page’s key handlers and focus rules leave our fields and outline alone', async (t) => {
  const theme = `<style>:focus { outline: 5px dotted red }</style>
    <script>
      window.taken = [];
      for (const type of ['keydown', 'keypress', 'keyup']) {
        document.addEventListener(type, (event) => {
          if (event.target.matches('input, textarea')) return;
          taken.push(event.key);
          event.preventDefault();
          event.stopPropagation();
        }, true);
      }
    </script>`;
  const page = await host.open(t, theme + BUNT);
  const field = page.locator('input[name=number]');
  await field.focus();
  assert.equal(await firstChart(page).evaluate((chart) => getComputedStyle(chart).outlineStyle), 'none');
  await field.pressSequentially('12\n');
  assert.equal((await heard(page))[0]?.play.inputs.number, 12);
  assert.deepEqual(await page.evaluate(() => window.taken), []);
});
