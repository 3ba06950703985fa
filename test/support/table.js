import assert from 'node:assert/strict';
import { text as readText } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { press } from './page.js';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const stateOf = (page) => page.locator('baseball-game').evaluate((game) => game.state);

/** The log in short: each play's scorebook line, or an edit's summary. */
export const linesOf = async (page) =>
  (await stateOf(page)).log.map(({ result }) => result.scoring?.line ?? result.summary);

export async function bat(page, ...results) {
  for (const result of results) await press(page.getByRole('group', { name: 'At bat' }), result);
}

/** Presses the keypad's keys with the mouse. */
export async function key(page, ...names) {
  for (const name of names) await press(page.locator('.pad'), name);
}

/** Taps as a finger does: never twice on one spot so fast that it is a double tap. A base is tapped on the field. */
export function finger(page) {
  let last = { time: 0 };
  return async function tap(...names) {
    for (const name of names) {
      const target = page.locator('.play').getByRole('button', { name, exact: !/ base$/.test(name) });
      const { x, y, width, height } = await target.boundingBox();
      assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${name} is off the screen`);
      const spot = { x: x + width / 2, y: y + height / 2 };
      if (Math.hypot(spot.x - last.x, spot.y - last.y) < 30)
        await setTimeout(Math.max(last.time + 320 - Date.now(), 0));
      await page.touchscreen.tap(spot.x, spot.y);
      last = { ...spot, time: Date.now() };
    }
  };
}

/** Pastes a side's team into the log's editor, which must be on show. */
export async function enterLineup(page, side, text) {
  await press(page, 'Lineups');
  await page
    .locator('[part=lineups] [aria-pressed]')
    .nth(side === 'Away' ? 0 : 1)
    .click();
  await press(page, 'Paste a team');
  await page.getByLabel('One player to a line').fill(text);
  await press(page, 'Fill the rows');
}

export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), text: await readText(await file.createReadStream()) };
}

export async function openFile(page, ...texts) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open game')]);
  await chooser.setFiles(
    texts.map((text) => ({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) })),
  );
}
