import assert from 'node:assert/strict';
import { AWKWARD, choose, CLASSIC_BUNT, copy, pasteHouseChart } from '../support/builder.js';
import { heard } from '../support/host.js';
import { typeInto } from '../support/page.js';

// One post holds many of the builder's outputs, with a line of text after each.

/** The game that the house chart is for. A shortcode has it in an attribute. */
const HOUSE_GAME = 'APBA [master] "big" Peña’s & co';

/** The builder's code in each form, for a classic bunt, a house chart and a game. */
export async function writeCodes(t, host) {
  const builder = await host.openBuilder(t);
  async function inForms(...formats) {
    const codes = {};
    for (const format of formats) codes[format] = await copy(builder, format);
    return codes;
  }
  await choose(builder, { 'What to show': 'A whole game' });
  const game = await inForms('All in one', 'Shortcode');
  await pasteHouseChart(builder);
  await builder.locator('#choices [name=game]').fill(HOUSE_GAME);
  const house = await inForms('All in one', 'Shortcode', 'Markdown');
  await choose(builder, { 'What to show': 'Bunt charts', ...CLASSIC_BUNT });
  const bunt = await inForms('All in one', 'Shortcode', 'Short snippet', 'Iframe', 'Plain HTML', 'Markdown');
  await builder.close();
  return { bunt, house, game };
}

const textAfter = (index) => `The crowd stirred after number ${index + 1}.`;

export const piecesOf = (codes) => [
  'The manager gave the sign.',
  ...codes.flatMap((code, index) => [code, textAfter(index)]),
];

/** The post's own words. */
export const wordsOf = (codes) =>
  piecesOf(codes)
    .filter((piece) => !codes.includes(piece))
    .join(' ');

export async function assertTextRemains(page, codes) {
  for (const index of codes.keys()) {
    const text = page.getByText(textAfter(index), { exact: true });
    assert.ok(await text.isVisible(), `The text after ${codes[index].slice(0, 60)} is gone.`);
    assert.equal(await text.evaluate((line) => line.closest('baseball-game, table')?.localName), undefined);
  }
}

const lastPlay = async (frame) => (await heard(frame)).at(-1);

export async function assertBuntRolls(frame, chart = frame.locator('bunt-chart').first()) {
  const before = (await heard(frame)).length;
  await typeInto(chart, 'number', '3');
  const { play, result } = await lastPlay(frame);
  assert.equal((await heard(frame)).length, before + 1);
  assert.deepEqual(
    [play.chart, play.bases, result.bases, result.outs],
    ['classic/sacrifice', '12-', '-23', 2],
  );
}

export async function assertFrameRolls(page) {
  const element = page.locator('iframe[src*="frame.html"]');
  await element.scrollIntoViewIfNeeded();
  await element.contentFrame().locator('bunt-chart').waitFor();
  await assertBuntRolls(await (await element.elementHandle()).contentFrame());
}

/** Blogs curl quotes. */
const straight = (text) => text.replace(/[“”]/g, '"');

export async function assertHouseRolls(page) {
  const chart = page.locator('house-chart').first();
  assert.equal(await chart.getAttribute('game'), HOUSE_GAME);
  await typeInto(chart, 'roll', '4');
  const { play, result } = await lastPlay(page);
  assert.deepEqual([straight(play.chart.name), result.bases], [AWKWARD.name, '-2-']);
  assert.ok(straight(result.summary).includes(straight(AWKWARD.note)), result.summary);
}

export async function assertGameIsKept(page) {
  const game = page.locator('baseball-game');
  await game.evaluate((element) => element.record({ chart: 'basic/at-bat', inputs: { atBat: 'double' } }));
  await page.reload();
  await game
    .locator('play-log')
    .getByText(/double/i)
    .first()
    .waitFor();
}

/** The tables that a reader sees in the post's own text. */
export const plainTables = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('table')]
      .filter((table) => table.checkVisibility())
      .map((table) => {
        const { paddingLeft, borderLeftWidth } = getComputedStyle(table.querySelector('td'));
        return {
          rows: table.rows.length,
          isRuled: parseFloat(paddingLeft) > 3 && parseFloat(borderLeftWidth) > 0,
        };
      }),
  );
