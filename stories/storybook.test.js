import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { readJson } from '../scripts/lib/read-json.js';
import { root } from '../scripts/lib/run.js';
import { launchChromium } from '../test/support/chromium.js';
import { startServer } from '../test/support/server.js';

const stories = Object.values(readJson('storybook-static/index.json').entries).filter(
  ({ type }) => type === 'story',
);
const tagOf = ({ id }) => id.split('--')[0];

let browser, server, page;
const errors = [];
before(async () => {
  browser = await launchChromium();
  server = await startServer({ folders: { '/': join(root, 'storybook-static') } });
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
});
after(() => Promise.all([browser?.close(), server?.close()]));

async function open(id, query = '') {
  await page.goto(`${server.origin}/iframe.html?id=${id}&globals=a11y.manual:!true${query}`);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.currentRender?.phase === 'finished');
}

test('every element has stories', () => {
  const tags = readJson('custom-elements.json').modules.map(({ declarations }) => declarations[0].tagName);
  assert.deepEqual(new Set(stories.map(tagOf)), new Set(tags));
});

for (const story of stories) {
  test(`${story.title}: ${story.name}`, async () => {
    await open(story.id);
    assert.deepEqual(errors.splice(0), []);
    const element = page.locator(tagOf(story));
    assert.ok(await element.isVisible());
    const error = await element.evaluate(({ error }) => error);
    assert.equal(error !== null, story.tags.includes('error'), `its error is: ${error}`);
  });
}

test('a control changes its element', async () => {
  await open('diamond-view--default', '&args=bases:123');
  assert.equal(await page.getByRole('button', { name: 'Third base' }).getAttribute('aria-pressed'), 'true');
});
