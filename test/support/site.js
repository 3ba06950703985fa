import { createRequire } from 'node:module';
import { after, afterEach, before } from 'node:test';
import assert from 'node:assert/strict';
import { launchChromium } from './chromium.js';
import { startServer } from './server.js';

const axePath = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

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
    const page = await browser.newPage(options);
    opened.push(page);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(new URL(address, `${server.origin}/site/`).href);
    return page;
  };
}

export async function axeViolations(page) {
  await page.addScriptTag({ path: axePath });
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

export const scrollsSideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export async function typeInto(scope, name, text) {
  const field = scope.locator(`input[name=${name}]`);
  await field.fill(text);
  await field.press('Enter');
}

export const textOf = (scope, part) => scope.locator(`[part~=${part}]`).first().innerText();

/** Text without what typesetting changes: spaces, line breaks, ligatures and the kind of dash. */
export const squash = (text) =>
  text
    .normalize('NFKC')
    .replace(/[\s\u2060]/g, '')
    .replace(/–/g, '-');
