import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, chooseFormat, copy, pasteHouseChart, useBuilder } from './support/builder.js';
import { button, drawn, part } from './support/page.js';

const host = useBuilder();

const WIDTHS = [280, 390, 640];

/** A post that holds the same frame in a column of each width. */
async function openFrames(t, code) {
  const columns = WIDTHS.map((width) => `<aside style="flex: none; width: ${width}px">${code}</aside>`);
  const body = `<div style="display: flex">${columns.join('')}</div>`;
  const page = await host.paste(t, body, { viewport: { width: 1400, height: 1500 } });
  const frames = [];
  for (const element of await page.locator('iframe').all()) {
    await element.contentFrame().locator('#widget > div').waitFor();
    frames.push(await (await element.elementHandle()).contentFrame());
  }
  return frames;
}

/** Runs in a frame. It gives the room left under the element, at first and after every row and some rolls of every chart. */
async function roomAfterEveryPlay() {
  const element = document.querySelector('#widget > div > *');
  const all = (selector) => element.shadowRoot.querySelectorAll(selector);
  const room = [];
  async function press(control) {
    control?.click();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    room.push(innerHeight - document.body.offsetHeight);
  }
  element.seed = 'frame';
  for (let tab = 0; tab < Math.max(1, all('[part~=tabs] button').length); tab++) {
    await press(all('[part~=tabs] button')[tab]);
    for (let row = 0; row < all('[part~=row] button').length; row++)
      await press(all('[part~=row] button')[row]);
    for (let roll = 0; roll < 4; roll++) await press(all('[part~=roll]')[0]);
  }
  return room;
}

test('an iframe and a short snippet load only their own element’s script', async (t) => {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'Squeeze chart' });
  const scriptsIn = (page) =>
    page.evaluate(() => [...document.scripts].map(({ src }) => src.split('/some/folder/')[1]));
  const [frame] = await openFrames(t, await copy(builder, 'Iframe'));
  assert.deepEqual(await scriptsIn(frame), [
    'idle.js',
    'build/frame.js',
    'build/elements/squeeze-resolver.js',
  ]);
  const post = await host.paste(t, await copy(builder, 'Short snippet'));
  await part(post, 'roll').waitFor();
  assert.deepEqual(await scriptsIn(post), ['build/elements/squeeze-resolver.js']);
});

const show = (what, others) => (builder) => choose(builder, { 'What to show': what, ...others });

for (const [name, setUp, isOneCard] of [
  ['a sacrifice', show('Bunt charts', { Chart: 'Sacrifice bunt' }), true],
  ['a squeeze', show('Squeeze chart'), true],
  ['the classic bunt charts', show('Bunt charts', { Game: 'Classic' }), false],
  ['the classic squeeze', show('Squeeze chart', { Game: 'Classic' }), true],
  ['the bunt charts', show('Bunt charts'), false],
  ['the out charts', show('Out charts (Payoff Pitch)'), false],
  ['a house chart', pasteHouseChart, true],
  ['dice', show('Just dice'), true],
  ['a diamond', show('Just the diamond'), true],
]) {
  test(`the iframe of ${name} cuts nothing off after any play, and leaves little blank`, async (t) => {
    const builder = await host.openBuilder(t);
    await setUp(builder);
    for (const [index, frame] of (await openFrames(t, await copy(builder, 'Iframe'))).entries()) {
      const room = await frame.evaluate(roomAfterEveryPlay);
      const [least, most] = [Math.min(...room), Math.max(...room)];
      const report = `${room[0]} px blank at first, and ${least} to ${most} px in play, at ${WIDTHS[index]} px`;
      t.diagnostic(report);
      // Where a reader can change charts, it is the first that must fit closely.
      assert.ok(least >= 0 && (isOneCard ? most : room[0]) <= 100, report);
    }
  });
}

for (const [name, choices, inputs, base] of [
  ['a second runner', { Game: 'Classic' }, {}, 'Second base'],
  ['the infield in', { 'What to show': 'Out charts (Payoff Pitch)' }, { infieldIn: true }, 'Third base'],
]) {
  test(`nothing is cut off when a reader sets ${name}`, async (t) => {
    const builder = await host.openBuilder(t);
    await choose(builder, choices);
    const [, frame] = await openFrames(t, await copy(builder, 'Iframe'));
    await frame.locator('#widget > div > *').evaluate((chart, given) => void (chart.inputs = given), inputs);
    await button(frame, base).click();
    const room = await frame.evaluate(roomAfterEveryPlay);
    assert.ok(Math.min(...room) >= 0, `${room}`);
  });
}

test('what unfolds at the foot of a frame comes into view, and the page around it stays put', async (t) => {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'Squeeze chart' });
  const [, frame] = await openFrames(t, await copy(builder, 'Iframe'));
  await part(frame, 'roll').click();
  await frame.locator('summary', { hasText: 'Rules' }).click();
  await drawn(frame);
  const [top, height] = await part(frame, 'notes').evaluate((notes) => [
    notes.getBoundingClientRect().top,
    innerHeight,
  ]);
  assert.ok(top > 0 && top < height - 200, `The notes start at ${top} of ${height} px.`);
  assert.equal(await frame.page().evaluate(() => scrollY), 0);
});

test('measuring takes neither the author’s place on the page nor his focus', async (t) => {
  const builder = await host.openBuilder(t, { viewport: { width: 390, height: 700 } });
  await choose(builder, { 'What to show': 'Squeeze chart' });
  await chooseFormat(builder, 'Iframe');
  const place = () => builder.evaluate(() => [scrollX, scrollY, document.activeElement.value]);
  const before = await place();
  await builder.locator('#copy:enabled').waitFor();
  assert.deepEqual(await place(), before);
});

test('a height that is typed is the iframe’s at every width', async (t) => {
  const builder = await host.openBuilder(t);
  await chooseFormat(builder, 'Iframe');
  await builder.getByLabel('Height in pixels').fill('500');
  for (const frame of await openFrames(t, await copy(builder, 'Iframe'))) {
    assert.equal(await frame.evaluate(() => innerHeight), 500);
  }
});
