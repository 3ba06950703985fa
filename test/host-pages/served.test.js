import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { before, test } from 'node:test';
import { readJson } from '../../scripts/lib/read-json.js';
import { heard, useHost } from '../support/host.js';
import { renderOnServer } from '../support/lit-server.js';
import { BUNT, game, HALF_INNING, HOUSE, HOUSE_TABLE, pageOf, SCRIPT } from '../support/markup.js';
import {
  buntThenSqueeze,
  drawn,
  firstChart,
  part,
  sacrifice,
  situationOf,
  SQUEEZED_HOME,
} from '../support/page.js';

const host = useHost();

const PHONE = { viewport: { width: 360, height: 740 } };
const PLACES = '<link rel="stylesheet" href="/dist/smallball.css">';
const [{ link }] = readJson('test/fixtures/links/version-1.json');
const recap = readJson('test/fixtures/games/version-2-encoded.json');

const CARDS = {
  bunt: '<bunt-chart bases="12-" outs="1" bunt-grade="F"><p>Without the script</p></bunt-chart>',
  classic: BUNT,
  squeeze: '<squeeze-resolver runner3-run="9"></squeeze-resolver>',
  conditions: '<out-chart chart="payoff/ground-out" bases="123"></out-chart>',
  picture: '<bunt-chart readonly compact bunt-grade="A"></bunt-chart>',
  play: `<bunt-chart readonly play="${link}"></bunt-chart>`,
  mistake: '<bunt-chart outs="3"></bunt-chart>',
  book: '<rule-book ruleset="classic"></rule-book>',
  diamond: '<diamond-view readonly bases="1-3" outs="2"></diamond-view>',
  dice: '<dice-roller dice="d20"></dice-roller>',
  inning: HALF_INNING,
  grid: '<bunt-strategy bases="-2-" bunt-grade="A"></bunt-strategy>',
  recap: `<game-recap game="${recap}" at="3"></game-recap>`,
};
const UNDESCRIBED = [
  game('id="game"'),
  '<bunt-chart for="game"><p>Without the script</p></bunt-chart>',
  '<rule-book ruleset=""></rule-book>',
  HOUSE,
  `<rule-book>${HOUSE_TABLE}</rule-book>`,
].join('');

const served = {};
before(async () => {
  const pieces = { ...CARDS, undescribed: UNDESCRIBED };
  const rendered = await renderOnServer(Object.values(pieces));
  for (const [place, name] of Object.keys(pieces).entries()) served[name] = rendered[place];
});

async function addScript(page) {
  await page.addScriptTag({ url: '/dist/smallball.js' });
  await drawn(page);
}

/** Each thing on show, with its place, its look and its words. Screenshots differ by a shade in a rounded corner. */
const drawingOf = (page) =>
  page.locator('body *').evaluateAll((all) =>
    all
      .filter((node) => node.checkVisibility({ visibilityProperty: true }))
      .map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        const { color, background, border, fill, font, opacity } = getComputedStyle(node);
        const words = [...node.childNodes].flatMap((child) => (child instanceof Text ? child.data : []));
        const look = [color, background, border, fill, font, opacity];
        return [
          node.localName,
          x,
          y,
          width,
          height,
          ...look,
          words.join(''),
          node.value,
          node.checked,
        ].join();
      })
      .sort(),
  );

for (const name of Object.keys(CARDS)) {
  test(`a server’s card is the one that the script then draws: ${name}`, async (t) => {
    const page = await host.open(t, `${served[name]}<p>Text below</p>`, { head: PLACES, ...PHONE });
    assert.ok((await page.locator('[part~=card], [part~=field], [part~=error]').count()) > 0);
    const drawing = await drawingOf(page);
    await addScript(page);
    assert.equal(await page.locator('.served').count(), 0);
    assert.deepEqual(await drawingOf(page), drawing);
  });
}

test('a half inning’s elements are drawn in its situation, and then play', async (t) => {
  const page = await host.open(t, served.inning, { head: PLACES, ...PHONE });
  assert.match(await part(page.locator('diamond-view'), 'situation').textContent(), /Runner on second/);
  await addScript(page);
  assert.deepEqual(await buntThenSqueeze(page.locator('half-inning')), SQUEEZED_HOME);
});

test('a picture opens its folds and prints its notes with no script', async (t) => {
  const page = await host.open(t, served.picture, { head: '', javaScriptEnabled: false });
  const visible = (name) => page.locator(`[part~=${name}]:visible`).count();
  assert.deepEqual([await visible('table'), await visible('notes')], [0, 0]);
  await page.emulateMedia({ media: 'print' });
  assert.ok((await visible('table')) > 0 && (await visible('notes')) > 0);
  await page.emulateMedia({ media: 'screen' });
  await page.getByText('Table and odds').click();
  await page.locator('summary', { hasText: 'Rules' }).click();
  assert.deepEqual([await visible('table'), await visible('notes')], [1, 1]);
});

test('with scripts off, each fold of a chart opens its own panel', async (t) => {
  const page = await host.open(t, served.bunt, { head: '', javaScriptEnabled: false, ...PHONE });
  const cells = () => page.locator('td:visible').count();
  await page.locator('summary', { hasText: 'Rules' }).click();
  assert.equal(await page.locator('[part~=notes]:visible').count(), 1);
  const before = await cells();
  await page.locator('summary', { hasText: /runs/ }).click();
  assert.ok(await page.locator('details[part~=worth] .panel').isVisible());
  assert.equal((await cells()) - before, await page.locator('details[part~=worth] td:visible').count());
});

test('until its script comes, a card takes no dice and opens no fold that it would then lose', async (t) => {
  const page = await host.open(t, served.bunt, { head: '', ...PHONE });
  for (const target of ['input[name=d100]', 'summary']) {
    const { x, y, width, height } = await page.locator(target).first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    assert.equal(await page.locator('input:focus, details[open]').count(), 0);
  }
});

test('a half inning’s bar does not cover a linked play', async (t) => {
  const page = await host.open(t, `${served.inning}<p style="height: 200vh"></p>`, { head: '', ...PHONE });
  await addScript(page);
  await page.evaluate((play) => void (location.hash = `smallball=${play}`), link);
  const close = page.getByRole('button', { name: 'Close' });
  await close.waitFor();
  await drawn(page);
  const [bar, chart] = await Promise.all(
    [part(page, 'bar'), firstChart(page)].map((each) => each.boundingBox()),
  );
  assert.ok(chart.y >= bar.y + bar.height);
});

test('what attributes do not describe shows its own content until the script comes', async (t) => {
  const page = await host.open(t, served.undescribed, { head: '' });
  assert.equal(await page.locator('[part]').count(), 0);
  assert.equal(await page.locator('table:visible, p:visible').count(), 3);
  await addScript(page);
  await sacrifice(firstChart(page));
  assert.equal(await situationOf(page.locator('baseball-game')), '-2- 1');
  assert.equal(await page.locator('house-chart [part~=card], rule-book [part~=card]').count(), 2);
  assert.match(await part(page.locator('rule-book').first(), 'error').textContent(), /ruleset/);
});

test('one card shows when the script runs while it is arriving', async (t) => {
  const midway = served.classic.replace('</style>', `</style>${SCRIPT}`);
  const page = await host.open(t, midway, { head: '' });
  assert.equal(await page.locator('[part~=card]:visible').count(), 1);
  await sacrifice(firstChart(page));
  assert.equal((await heard(page)).length, 1);
});

test('a strict policy needs only the hashes of the style elements', async (t) => {
  const hashes = [...served.classic.matchAll(/<style>(.*?)<\/style>/gs)].map(
    ([, css]) => `'sha256-${createHash('sha256').update(css).digest('base64')}'`,
  );
  const policy = `default-src 'self'; style-src ${hashes.join(' ')}; require-trusted-types-for 'script'; trusted-types lit-html`;
  const body = pageOf(served.classic, '<script defer src="/dist/smallball.js"></script>');
  const page = await host.visit(t, host.publish({ body, headers: { 'content-security-policy': policy } }));
  await sacrifice(firstChart(page));
  assert.equal((await heard(page)).length, 1);
});

test('a renderer that is told to connect its elements writes the same', async () => {
  assert.deepEqual(await renderOnServer([HALF_INNING], { connectedCallback: true }), [served.inning]);
});
