import assert from 'node:assert/strict';
import { test } from 'node:test';
import { globSync } from 'tinyglobby';
import { useHost } from './support/host.js';
import { BUNT, HOUSE, HOUSE_TABLE, SCRIPT } from './support/markup.js';

const host = useHost({ folders: { '/site/': 'demo' } });

/** What the last version before each of the oldest supported lacks. */
const LACKS = {
  'Safari 16.3': () => delete Document.prototype.adoptedStyleSheets,
  'Chrome 110': () => (CSS.supports = (...test) => !test.join().includes('color-mix')),
  'Firefox 114': () => delete Array.prototype.with,
};

for (const [browser, prepare] of Object.entries(LACKS)) {
  test(`without what ${browser} lacks, a chart leaves its plain table showing`, async (t) => {
    const head = `<link rel="stylesheet" href="/dist/smallball.css">${SCRIPT}<script src="/dist/elements/bunt-chart.js"></script>`;
    const page = await host.open(t, BUNT.replace('><', `>${HOUSE_TABLE}<`) + HOUSE, { head, prepare });
    assert.equal(await page.locator('table:visible', { hasText: 'Lined into a double play' }).count(), 2);
    assert.equal(await page.getByRole('button').count(), 0);
  });
}

test('every page of the site says why it is idle there, and only there', async (t) => {
  const pages = globSync(['*.html', 'build/*.html'], { cwd: 'demo' });
  const context = await host.browser.newContext();
  t.after(() => context.close());
  const [old, current] = [await context.newPage(), await context.newPage()];
  await old.addInitScript(LACKS['Safari 16.3']);
  const why = (page) => page.getByRole('alert').filter({ hasText: 'Safari 16.4, Chrome 111, Firefox 115' });

  assert.ok(pages.length >= 6);
  for (const name of pages) {
    await old.goto(`${host.server.origin}/site/${name}`);
    assert.ok(await why(old).isVisible(), name);
  }
  for (const query of ['', '?element=diamond-view', '?outs=9']) {
    await current.goto(`${host.server.origin}/site/frame.html${query}`);
    assert.equal(await why(current).count(), 0, query);
  }
});
