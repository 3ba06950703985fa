import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readGame } from 'smallball/game';
import { choose, copy, pasteBaseline, pasteRecap, REAL_GAME, useBuilder } from './support/builder.js';
import { heard } from './support/host.js';
import { axeViolations, part, textOf } from './support/page.js';

const host = useBuilder();

/** Pastes each form that runs, and gives the element as a reader on a phone meets it. */
async function* published(t, builder, tag) {
  for (const format of ['All in one', 'Iframe']) {
    const page = await host.paste(t, await copy(builder, format), { viewport: { width: 375, height: 700 } });
    const element = (format === 'Iframe' ? page.frameLocator('iframe') : page).locator(tag);
    await part(element, 'card').waitFor();
    assert.ok(await element.evaluate(() => window === top || document.body.offsetHeight <= innerHeight));
    assert.deepEqual(await heard(page, 'error'), []);
    yield element;
  }
}

test('a grid of when to bunt has the author’s baseline, with the script and without', async (t) => {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'When to bunt', Chart: 'Squeeze', Count: 'The chance to score' });
  assert.equal(
    await copy(builder, 'Shortcode'),
    '[smallball element="bunt-strategy" chart="payoff/squeeze" measure="score-chance"]',
  );
  await choose(builder, { 'Kind of squeeze': 'Safety' });
  assert.match(await copy(builder, 'Markdown'), /^The safety squeeze[^]*\| RUN 12 \|[^]*Retrosheet/);

  await pasteBaseline(builder);
  assert.match(await builder.locator('#baseline-mistake').innerText(), /no chances to score/);
  await choose(builder, { Count: 'Runs' });
  assert.match(await copy(builder, 'Markdown'), /^\| Runner on first \| 1 \| -0.11 \|$/m);
  assert.deepEqual(await axeViolations(builder), []);
  for await (const grid of published(t, builder, 'bunt-strategy')) {
    assert.equal(await grid.locator('[part~=cell]').nth(1).innerText(), '−.11');
    assert.match(await textOf(grid, 'notes'), /Peña’s league/);
  }
});

test('a recap is made from an embed or a saved game, and a cut-off text says so', async (t) => {
  const builder = await host.openBuilder(t);
  await pasteRecap(builder);
  const markdown = await copy(builder, 'Markdown');
  assert.match(markdown, /^Final: [^]*\| Team \| 1 \| 2 /);
  for await (const recap of published(t, builder, 'game-recap'))
    assert.deepEqual(await recap.evaluate(({ game, at }) => [game, at]), [REAL_GAME, '37']);

  await builder.getByLabel('The game’s text').fill(REAL_GAME.slice(0, 900));
  assert.match(await builder.locator('#recap-mistake').innerText(), /cut off/);
  const buffer = Buffer.from(`\ufeff${JSON.stringify(readGame(REAL_GAME).game)}`);
  await builder
    .getByLabel('Or open a saved game')
    .setInputFiles({ name: 'game.json', mimeType: 'text/plain', buffer });
  await part(builder.locator('game-recap'), 'card').waitFor();
  assert.equal((await copy(builder, 'Markdown')).split('[Open')[0], markdown.split('[Open')[0]);
});

test('a house chart does not start with the last chart’s runners', async (t) => {
  const builder = await host.openBuilder(t);
  await choose(builder, { Runners: 'Runner on second', Outs: 'Two', 'What to show': 'A chart of my own' });
  await builder.getByRole('button', { name: 'Fill in an example' }).click();
  assert.doesNotMatch(await copy(builder, 'Shortcode'), / (bases|outs)=/);
});
