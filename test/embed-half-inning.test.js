import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose, codeOf, useBuilder } from './support/builder.js';
import { button, buntThenSqueeze, drawn, part, SQUEEZED_HOME, typeInto } from './support/page.js';

const host = useBuilder();

async function openBuilder(t, choices) {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'A half inning of bunts and squeezes', ...choices });
  return builder;
}

test('a half inning plays in each form that runs, and is its charts’ tables in the others', async (t) => {
  const builder = await openBuilder(t, { Game: 'Classic', Runners: 'Runner on second' });
  for (const format of ['All in one', 'Short snippet', 'Iframe']) {
    const code = await codeOf(builder, format);
    const page = await host.paste(t, code);
    const inning = (format === 'Iframe' ? page.frameLocator('iframe') : page).locator('half-inning');
    assert.deepEqual(await buntThenSqueeze(inning), SQUEEZED_HOME, format);
    assert.equal(await page.locator('script').count(), format === 'Iframe' ? 0 : 1);
  }

  const TABLES = /Runner on second[^]*Sacrifice[^]*Squeeze/;
  const idle = await host.paste(t, await codeOf(builder, 'Short snippet'), { javaScriptEnabled: false });
  assert.match(await idle.locator('body').innerText(), TABLES);
  assert.equal(await idle.getByRole('table').count(), 2);
  for (const format of ['Plain HTML', 'Markdown']) assert.match(await codeOf(builder, format), TABLES);
});

test('runners and ratings set in the preview go into the code, and what a play does to them does not', async (t) => {
  const builder = await openBuilder(t);
  const inning = builder.locator('#preview half-inning');
  await button(inning, 'Second base').click();
  await button(inning, 'B').click();
  const kept = '[smallball element="half-inning" ruleset="payoff" bases="12-" bunt-grade="B"]';
  assert.equal(await codeOf(builder, 'Shortcode'), kept);

  await typeInto(inning, 'd100', '50');
  await typeInto(inning, 'fielderD6', '1');
  assert.equal(await inning.evaluate(({ state }) => state.bases), '-23');
  await button(inning, 'Safety').click();
  assert.equal(await codeOf(builder, 'Shortcode'), kept);
});

test('the builder warns only when none of its charts can be played', async (t) => {
  const builder = await openBuilder(t, { Game: 'Classic', Runners: 'Runner on third' });
  assert.equal(await builder.locator('#refusal').innerText(), '');
  await choose(builder, { Runners: 'Bases empty' });
  assert.match(await builder.locator('#refusal').innerText(), /cannot roll it/);
});

/** Runs in a frame. It gives the room left under the element after each press of its main button, from each base. */
async function roomAfterEveryPress() {
  const inning = document.querySelector('half-inning');
  const room = [];
  inning.seed = 'frame';
  for (const bases of ['1--', '12-', '--3', '123']) {
    inning.bases = bases;
    for (let press = 0; press < 10; press++) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      room.push(innerHeight - document.body.offsetHeight);
      const roll = inning.querySelector('dice-roller').shadowRoot.querySelector('[part~=roll]');
      if (roll) roll.click();
      else inning.reset();
    }
  }
  return room;
}

for (const Game of ['Payoff Pitch', 'Classic']) {
  test(`an iframe of a ${Game} half inning cuts nothing off, and keeps its type when a table unfolds`, async (t) => {
    const code = await codeOf(await openBuilder(t, { Game }), 'Iframe');
    for (const width of [296, 406, 656]) {
      const page = await host.paste(t, code, { viewport: { width, height: 1200 } });
      await part(page.frameLocator('iframe'), 'bar').waitFor();
      const [, frame] = page.frames();
      const typeSize = () => frame.evaluate(() => getComputedStyle(document.body).fontSize);
      const fold = frame.locator('summary', { hasText: 'Table and odds' }).first();
      await fold.click();
      await drawn(frame);
      assert.equal(await typeSize(), '16px');
      await fold.click();

      const room = await frame.evaluate(roomAfterEveryPress);
      const report = `${Math.min(...room)} to ${Math.max(...room)} px blank at ${width} px`;
      t.diagnostic(`${report}, in type of ${await typeSize()}`);
      assert.ok(Math.min(...room) >= 0, report);
    }
  });
}
