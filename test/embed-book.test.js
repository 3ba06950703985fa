import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseBook } from 'smallball/core';
import { choose, codeOf, demo, useBuilder } from './support/builder.js';
import { heard } from './support/host.js';
import { button, part, squash } from './support/page.js';
import { pdfPages } from './support/pdf.js';

const host = useBuilder();
const FILE = join(demo, 'sandlot-nine.csv');

async function withSandlot(t) {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'A chart of my own' });
  await builder.getByLabel('Excel file').setInputFiles(FILE);
  await builder.getByText('A rule book of 4 plays: Swing, Steal, Bunt, Squeeze.').waitFor();
  return builder;
}

test('a file of several plays is a book, which is read back from its code and from its frame', async (t) => {
  const builder = await withSandlot(t);
  const [, steal] = parseBook(readFileSync(FILE)).charts;
  const code = await codeOf(builder, 'All in one');
  const frame = new URL(/href="([^"]+)"/.exec(code)[1].replaceAll('&amp;', '&'));
  for (const page of [await host.paste(t, code), await host.visit(t, frame.href)]) {
    await page.evaluate(() =>
      addEventListener('smallball-play', ({ detail }) => (window.chart = detail.play.chart)),
    );
    await button(page, 'Steal').first().click();
    await part(page, 'roll').click();
    assert.deepEqual(await page.evaluate(() => window.chart), steal);
  }
  assert.match(
    await codeOf(builder, 'Shortcode'),
    /^\[smallball element="rule-book"\][^]*Steal \(runner on first\)/,
  );
  assert.deepEqual(parseBook(await codeOf(builder, 'Markdown')).charts[1], steal);
});

test('Print gives the book alone on one page, whatever was rolled, and then leaves the post as it was', async (t) => {
  const code = await codeOf(await withSandlot(t), 'All in one');
  const page = await host.paste(t, `<h1>My long post</h1><div style="width: 300px">${code}</div>`);
  await part(page, 'roll').click();
  const [{ result }] = await heard(page);
  await page.evaluate(() => (window.print = () => {}));
  await button(page, 'Print').click();
  const [alone, ...more] = pdfPages(await page.pdf(), ['-raw']).map(squash);
  assert.deepEqual(more, []);
  for (const words of ['Sandlot Nine', 'Squeeze', 'It needs a runner on first', 'Bunt single'])
    assert.ok(alone.includes(squash(words)), words);
  for (const words of ['My long post', result.summary, 'Roll again'])
    assert.ok(!alone.includes(squash(words)), words);
  assert.match(pdfPages(await page.pdf()).join(), /My long post[^]*Sandlot Nine/);
});

test('a built-in game’s book has its tables for a page with no script', async (t) => {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'A whole game’s charts', Game: 'Classic' });
  const code = await codeOf(builder, 'All in one');
  const bare = await host.paste(t, code, { javaScriptEnabled: false });
  assert.deepEqual(await bare.locator('caption').allInnerTexts(), [
    'Sacrifice bunt (Classic)',
    'Squeeze (Classic)',
  ]);
  const page = await host.paste(t, code);
  await part(page, 'roll').click();
  assert.equal((await heard(page))[0].play.chart, 'classic/sacrifice');
});
