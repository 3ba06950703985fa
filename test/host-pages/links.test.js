import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heard, useHost } from '../support/host.js';
import { BUNT, game, HOUSE, pageOf, SCRIPT } from '../support/markup.js';
import {
  button,
  CLIPBOARD,
  copyWith,
  drawn,
  firstChart,
  part,
  sacrifice,
  situationOf,
  typeInto,
  shareButton,
} from '../support/page.js';

const host = useHost();

/** A triple play, which the page's own situation cannot give. */
const RECORD = 'v1~classic.sacrifice~12x~0~pitcherCard_other~number_1~end';
const recorded = (play) => `<bunt-chart ruleset="classic" play="${play}"></bunt-chart>`;

async function resultOf(scope) {
  await scope.locator('[part~=result]', { hasText: /\w/ }).first().waitFor();
  return part(scope, 'result').innerText();
}

async function assertRefused(page, reason) {
  await page.getByText(reason).first().waitFor();
  assert.equal(await page.locator('tr[aria-current=true]').count(), 0);
}

test('a copied link opens the same play on the same page', async (t) => {
  const address = `${host.publish(pageOf(`<squeeze-resolver></squeeze-resolver>${BUNT}`))}?p=7`;
  const page = await host.visit(t, `${address}#comments`, CLIPBOARD);
  await sacrifice(firstChart(page));
  const link = await copyWith(await shareButton(firstChart(page), 'Copy link'));
  assert.ok(link.startsWith(`${address}#smallball=v1~`), link);
  const reader = await host.visit(t, link);
  assert.equal(await resultOf(firstChart(reader)), await resultOf(firstChart(page)));
  assert.deepEqual(await heard(reader), []);
});

test('a house chart’s link opens its play', async (t) => {
  const page = await host.open(t, BUNT + HOUSE, CLIPBOARD);
  await typeInto(page.locator('house-chart'), 'roll', '2');
  const reader = await host.visit(
    t,
    await copyWith(await shareButton(page.locator('house-chart'), 'Copy link')),
  );
  assert.match(await resultOf(reader.locator('house-chart')), /Lined into a double play/);
});

test('a house chart too long for a link says so', async (t) => {
  const page = await host.open(t, HOUSE.replace('Lined', 'A long story. '.repeat(400)), CLIPBOARD);
  await typeInto(page.locator('house-chart'), 'roll', '7');
  await (await shareButton(page, 'Copy link')).click();
  assert.ok(await page.getByText(/too (long|big) for a link/).isVisible());
});

test('"Copy text" copies the play-by-play', async (t) => {
  const page = await host.open(t, BUNT, CLIPBOARD);
  await sacrifice(firstChart(page));
  const [{ result }] = await heard(page);
  assert.ok((await copyWith(await shareButton(page, 'Copy text'))).includes(result.summary));
});

test('link-base sends links to another page', async (t) => {
  const page = await host.open(t, BUNT.replace('>', ' link-base="/charts?a=1&amp;b=2#old">'), CLIPBOARD);
  await sacrifice(firstChart(page));
  const link = await copyWith(await shareButton(page, 'Copy link'));
  assert.ok(link.startsWith(`${host.server.origin}/charts?a=1&b=2#smallball=v1~`), link);
});

test('a page’s <base> does not redirect its links', async (t) => {
  const page = await host.open(t, BUNT, { head: `<base href="/elsewhere/">${SCRIPT}`, ...CLIPBOARD });
  await sacrifice(firstChart(page));
  assert.ok((await copyWith(await shareButton(page, 'Copy link'))).startsWith(`${page.url()}#`));
});

test('a link followed within the page opens in the first chart that fits, and in no other', async (t) => {
  const page = await host.open(
    t,
    `<a href="#smallball=${RECORD}">That bunt</a><out-chart></out-chart>${BUNT}${BUNT}`,
  );
  await page.getByRole('link', { name: 'That bunt' }).click();
  assert.match(await resultOf(firstChart(page)), /triple play/i);
  assert.equal(await page.locator('tr[aria-current=true]').count(), 1);
});

test('a link does not change a game in progress', async (t) => {
  const page = await host.visit(t, `${host.publish(pageOf(game()))}#smallball=${RECORD}`);
  assert.match(await resultOf(firstChart(page)), /triple play/i);
  assert.equal(await situationOf(page.locator('baseball-game')), '1-- 0');
});

for (const [what, ending] of [
  ['& became &amp;', `?a=1&amp;b=2#smallball=${RECORD}&amp;c=3`],
  ['a tracking parameter was appended', `#smallball=${RECORD}?utm_source=feed&fbclid=1`],
  ['its tildes were escaped', `#smallball=${RECORD.replaceAll('~', '%7E')}`],
]) {
  test(`a link opens after ${what}`, async (t) => {
    const page = await host.visit(t, host.publish(pageOf(BUNT)) + ending);
    assert.match(await resultOf(page), /triple play/i);
  });
}

for (const [what, play, reason] of [
  ['that is cut off', RECORD.slice(0, -4), /cut off/],
  ['from a newer version', RECORD.replace('v1', 'v2'), /newer version/],
  ['over 4 kB', RECORD.replace('~end', `${'~number_1'.repeat(500)}~end`), /4 kB/],
]) {
  test(`a link ${what} says so, and shows no play`, async (t) => {
    await assertRefused(await host.visit(t, `${host.publish(pageOf(BUNT))}#smallball=${play}`), reason);
    await assertRefused(await host.open(t, recorded(play)), reason);
  });
}

test('a link cut off anywhere is refused', async (t) => {
  const cuts = [...RECORD].map((_, length) => RECORD.slice(0, length)).slice(1);
  const page = await host.open(t, cuts.map(recorded).join(''));
  await drawn(page);
  assert.equal(await page.getByText(/cut off/).count(), cuts.length);
  assert.equal(await page.locator('tr[aria-current=true]').count(), 0);
});

test('the page’s own fragments are left alone', async (t) => {
  const page = await host.visit(t, `${host.publish(pageOf(BUNT))}#comments`);
  await sacrifice(firstChart(page));
  assert.deepEqual(await heard(page, 'error'), []);
  assert.match(page.url(), /#comments$/);
});

test('a reader can try a recorded play again, and go back to the record', async (t) => {
  const page = await host.open(t, recorded(RECORD));
  const record = await resultOf(page);
  assert.match(record, /triple play/i);
  await button(page, 'Try it again').click();
  await typeInto(firstChart(page), 'number', '38');
  const { play, result } = (await heard(page)).at(-1);
  assert.deepEqual([play.bases, result.bases], ['12-', '123']);
  await button(page, 'Back to the record').click();
  assert.equal(await resultOf(page), record);
});

test('a record keeps its own rulings, whatever the page has chosen', async (t) => {
  const play =
    'v1~classic.squeeze~123~0~pitcherCard_other~batterCard_ground-short~loadedSqueezeGrounder_force-at-home~end';
  const page = await host.open(
    t,
    `<squeeze-resolver ruleset="classic" loaded-squeeze-grounder="all-hold" play="${play}"></squeeze-resolver>`,
  );
  const summary = await page.evaluate(
    (text) => Smallball.resolve(Smallball.decodePlay(text).play).summary,
    play,
  );
  assert.ok((await resultOf(page)).includes(summary));
});
