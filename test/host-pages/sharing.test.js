import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { saveToDisk } from '../support/files.js';
import { heard, useHost } from '../support/host.js';
import { BUNT, game, HOUSE_TABLE, pageOf } from '../support/markup.js';
import {
  CLIPBOARD,
  copyWith,
  drawn,
  firstChart,
  part,
  sacrifice,
  shareButton,
  typeInto,
} from '../support/page.js';

const host = useHost();

test('of two unnamed house charts, a link opens in the one that made it', async (t) => {
  const tables = [HOUSE_TABLE, HOUSE_TABLE.replace('Lined into', 'Bounced into')];
  const page = await host.open(
    t,
    tables.map((table) => `<house-chart>${table}</house-chart>`).join(''),
    CLIPBOARD,
  );
  const second = (scope) => scope.locator('house-chart').last();
  await typeInto(second(page), 'roll', '2');
  const reader = await host.visit(t, await copyWith(await shareButton(second(page), 'Copy link')));
  await second(reader).locator('[part~=result]', { hasText: 'Bounced into' }).waitFor();
  assert.equal(await reader.locator('house-chart').first().locator('tr[aria-current=true]').count(), 0);
});

test('a link opens with the punctuation of the sentence that quoted it', async (t) => {
  const link = `${host.publish(pageOf(BUNT))}#smallball=v1~classic.sacrifice~12x~0~pitcherCard_other~number_1~end`;
  for (const ending of ['.', ').']) {
    const page = await host.visit(t, link + ending);
    await page.locator('[part~=line]', { hasText: 'TP' }).waitFor();
    assert.deepEqual(await heard(page, 'error'), []);
  }
});

test('a local file or a srcdoc frame writes no link that a reader could not open', async (t) => {
  const prepare = () => {
    window.copied = [];
    const clipboard = { writeText: async (text) => window.copied.push(text) };
    Object.defineProperty(navigator, 'clipboard', { value: clipboard });
  };
  const inline = `<script>${readFileSync(join(host.dist, 'smallball.js'), 'utf8')}</script>`;
  const file = await host.visit(t, saveToDisk(t, 'post.html', pageOf(BUNT, inline)), { prepare });
  const framed = `<iframe width="700" height="900" srcdoc="${pageOf(BUNT).replaceAll('"', '&quot;')}"></iframe>`;
  const frame = (await host.open(t, framed, { head: '', prepare })).frames()[1];

  for (const scope of [file, frame]) {
    const chart = firstChart(scope);
    await sacrifice(chart);
    await (await shareButton(chart, 'Copy link')).click();
    await chart.getByText(/no web address/).waitFor();
    await (await shareButton(chart, 'Copy text')).click();
    const copied = await scope.evaluate(() => window.copied);
    assert.equal(copied.length, 1);
    assert.doesNotMatch(copied[0], /file:|about:/);
  }
});

test('with no clipboard, the text to copy by hand keeps its line breaks', async (t) => {
  const address = host.publish(pageOf(game()));
  const copyLog = async (options) => {
    const page = await host.visit(t, address, options);
    await sacrifice(firstChart(page));
    await sacrifice(firstChart(page));
    return { page, copy: page.locator('play-log').getByRole('button', { name: 'Share' }) };
  };
  const whole = await copyWith((await copyLog(CLIPBOARD)).copy);
  assert.match(whole.trim(), /\n/);

  const { page, copy } = await copyLog({ prepare: () => delete Navigator.prototype.clipboard });
  await copy.click();
  await drawn(page);
  assert.ok((await part(page.locator('play-log'), 'notice').innerText()).includes(whole.trim()));
});
