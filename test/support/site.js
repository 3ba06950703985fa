import { after, afterEach, before } from 'node:test';
import assert from 'node:assert/strict';
import { launchChromium, STILL } from './chromium.js';
import { startServer } from './server.js';

/**
 * Serves the demo site from a subfolder for one test file, with `pages` beside it.
 * `open` gives a new page, which closes after the test and fails it on a script error or a failed request.
 */
export function useSite(pages = {}) {
  let browser, server;
  const opened = [];
  const errors = [];

  before(async () => {
    server = await startServer({ pages, folders: { '/site/': 'demo' } });
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(opened.splice(0).map((page) => page.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  return async function open(address, options) {
    const page = await browser.newPage({ ...STILL, ...options });
    opened.push(page);
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(new URL(address, `${server.origin}/site/`).href);
    return page;
  };
}
