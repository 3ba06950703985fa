import { readFile } from 'node:fs/promises';
import { press } from './page.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const stateOf = (page) => page.locator('baseball-game').evaluate((game) => game.state);

/** The log in short: each play's scorebook line, or an edit's summary. */
export const linesOf = async (page) =>
  (await stateOf(page)).log.map(({ result }) => result.scoring?.line ?? result.summary);

export async function bat(page, ...results) {
  for (const result of results) await press(page.getByRole('group', { name: 'At bat' }), result);
}

export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

export async function openFile(page, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open game')]);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}
