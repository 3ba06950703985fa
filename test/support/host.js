import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { packedBuild } from '../../scripts/lib/pack.js';
import { launchChromium, STILL } from './chromium.js';
import { pageOf } from './markup.js';
import { startServer } from './server.js';

function listen() {
  window.heard = { play: [], error: [] };
  for (const [name, details] of Object.entries(window.heard)) {
    document.addEventListener(`smallball-${name}`, ({ detail }) => details.push(detail));
  }
}

/** One browser and one server of the packed build for a test file. An error in any page fails its test. */
export function useHost({ folders } = {}) {
  const host = {};
  let pageCount = 0;

  before(async () => {
    const { folder } = await packedBuild();
    host.dist = join(folder, 'dist');
    host.server = await startServer({ folders: { '/dist/': host.dist, '/copy/': host.dist, ...folders } });
    host.browser = await launchChromium();
  });
  after(() => Promise.all([host.browser?.close(), host.server?.close()]));

  /** Serves a page, and gives its address. */
  host.publish = (page, extension = 'html') => {
    const path = `/page-${++pageCount}.${extension}`;
    host.server.pages[path] = page;
    return host.server.origin + path;
  };

  /** `prepare` runs in the page before its scripts. Other options are those of Playwright's context. */
  host.visit = async (t, address, { prepare, ...options } = {}) => {
    const context = await host.browser.newContext({ ...STILL, ...options });
    const errors = [];
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    context.setDefaultTimeout(15_000);
    context.on('weberror', (event) => errors.push(event.error().message));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await context.addInitScript(listen);
    if (prepare) await context.addInitScript(prepare);
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };

  host.open = (t, body, { head, headers, ...options } = {}) =>
    host.visit(t, host.publish({ body: pageOf(body, head), headers }), options);

  return host;
}

/** The details of the `smallball-<name>` events so far. */
export const heard = (page, name = 'play') => page.evaluate((key) => window.heard[key], name);
