import assert from 'node:assert/strict';
import { before, describe, test } from 'node:test';
import { heard, useHost } from '../support/host.js';
import { TAGS } from '../support/markup.js';
import { buntThenSqueeze, drawn, firstChart, sacrifice, SQUEEZED_HOME } from '../support/page.js';
import { servers } from './servers.js';

const host = useHost();
const PHONE = { viewport: { width: 360, height: 740 } };

const situations = (page) => page.locator('[part~=situation]:visible').allTextContents();

async function layoutOf(page) {
  const all = await page.locator(`${TAGS}, [part~=card], [part~=roll]`).all();
  return Promise.all(all.map((each) => each.boundingBox()));
}

for (const server of servers) {
  describe(server.folder, () => {
    let address;
    before(async () => {
      const { page, script } = await server.write();
      host.server.pages['/app.js'] = script;
      address = host.publish(page);
    });
    const withoutScripts = (t) => host.visit(t, address, { ...PHONE, javaScriptEnabled: false });

    test('with scripts off, the cards show their situations and their table', async (t) => {
      const page = await withoutScripts(t);
      assert.deepEqual(
        (await situations(page)).map((text) => text.trim()),
        ['Runners on first and third, 2 out', 'Runner on first, no out', 'Runner on second, no out'],
      );
      assert.equal(await firstChart(page).locator('[part~=table] tbody tr:visible').count(), 4);
    });

    test('with scripts on, the same cards stand in the same places, and play', async (t) => {
      const served = await layoutOf(await withoutScripts(t));
      const page = await host.visit(t, address, PHONE);
      await drawn(page);
      assert.deepEqual(await layoutOf(page), served);
      await sacrifice(firstChart(page));
      assert.equal((await heard(page)).length, 1);
      assert.deepEqual(await buntThenSqueeze(page.locator('half-inning')), SQUEEZED_HOME);
    });
  });
}
