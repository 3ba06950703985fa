import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { packedBuild } from '../../scripts/lib/pack.js';
import { heard, useHost } from '../support/host.js';
import { EVERYTHING, game, HOUSE, SCRIPT, TAGS } from '../support/markup.js';
import { basesShown, drawn, firstChart, sacrifice, situationOf, typeInto } from '../support/page.js';

const host = useHost();

async function bundle(contents) {
  const { project } = await packedBuild();
  const options = { bundle: true, minify: true, write: false, format: 'esm', conditions: ['production'] };
  const { outputFiles } = await build({ stdin: { contents, resolveDir: project }, ...options });
  return host.publish(outputFiles[0].text, 'js');
}

async function assertGamePlays(page) {
  await sacrifice(firstChart(page));
  assert.equal(await situationOf(page.locator('baseball-game')), '-2- 1');
  assert.equal(await basesShown(page.locator('baseball-game > diamond-view')), '-2-');
  assert.equal((await heard(page)).length, 1);
}

test('the script included twice, from two addresses, gives one event for a play', async (t) => {
  await assertGamePlays(
    await host.open(t, game(), { head: `${SCRIPT}<script src="/copy/smallball.js"></script>` }),
  );
});

test('another library’s <dice-roller> gets one warning, and our other elements work', async (t) => {
  const rival = `<script>
    window.warnings = [];
    console.warn = (text) => warnings.push(text);
    customElements.define('dice-roller', class extends HTMLElement { theirs = true });
  </script>`;
  const page = await host.open(t, game(), { head: rival + SCRIPT });
  await assertGamePlays(page);
  const warnings = await page.evaluate(() => window.warnings);
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /dice-roller/);
  assert.ok(await page.locator('baseball-game > dice-roller').evaluate(({ theirs }) => theirs));
});

test('markup before the script finds its game', async (t) => {
  await assertGamePlays(await host.open(t, game() + SCRIPT, { head: '' }));
});

test('the script loads as a module too', async (t) => {
  const head = '<script type="module" src="/dist/smallball.js"></script>';
  await assertGamePlays(await host.open(t, game(), { head }));
});

test('elements defined before their game find it', async (t) => {
  const steps = ['bunt-chart', 'diamond-view', 'baseball-game'].map(
    (tag) => `await import('smallball/${tag}'); await new Promise(requestAnimationFrame);`,
  );
  const src = await bundle(steps.join(''));
  const page = await host.open(t, game(), { head: `<script type="module" src="${src}"></script>` });
  await page.waitForFunction(() => customElements.get('baseball-game'));
  await assertGamePlays(page);
});

test('an element finds a game that comes later in the page', async (t) => {
  const page = await host.open(t, '<bunt-chart for="late"></bunt-chart>');
  await drawn(page);
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML('beforeend', html),
    game('id="late"', '<diamond-view></diamond-view>'),
  );
  await assertGamePlays(page);
});

test('a house chart waits for a table that is still arriving', async (t) => {
  const pause = '<script src="/copy/smallball.js"></script>';
  const page = await host.open(t, HOUSE.replace('<tr><td>4-9', `${pause}$&`));
  await typeInto(page.locator('house-chart'), 'roll', '11');
  assert.equal((await heard(page))[0].result.bases, '1-3');
  assert.deepEqual(await heard(page, 'error'), []);
});

test('a property set before the element is defined is used', async (t) => {
  const early = `<script>
    Object.assign(document.querySelector('bunt-chart'), { bases: '12-', outs: 1, inputs: { buntGrade: 'A' } });
  </script>`;
  const page = await host.open(t, `<bunt-chart></bunt-chart>${early}${SCRIPT}`, { head: '' });
  await typeInto(firstChart(page), 'd100', '50');
  await typeInto(firstChart(page), 'fielderD6', '1');
  const [{ play }] = await heard(page);
  assert.deepEqual([play.bases, play.outs, play.inputs.buntGrade], ['12-', 1, 'A']);
});

test('rendered on a server, every module entry imports in plain Node', async () => {
  const { project } = await packedBuild();
  for (const entry of ['smallball', 'smallball/core', ...TAGS.map((tag) => `smallball/${tag}`)]) {
    const source = `console.log(Object.keys(await import('${entry}')).length)`;
    const exported = execFileSync(process.execPath, ['--input-type=module', '-e', source], { cwd: project });
    assert.ok(Number(exported) > 0, entry);
  }
});

test('rendered on a server, upgrading and playing change none of the markup', async (t) => {
  const page = await host.open(t, `<main>${EVERYTHING}</main>`, { head: '' });
  const markup = () => page.locator('body > main').evaluate((main) => main.innerHTML);
  const rendered = await markup();
  await page.addScriptTag({ url: '/dist/smallball.js' });
  await sacrifice(firstChart(page));
  await sacrifice(firstChart(page.locator('baseball-game')));
  assert.equal(await markup(), rendered);
});

test('a production bundle of a bare import registers every tag', async (t) => {
  const src = await bundle(`import 'smallball';`);
  const page = await host.open(t, game(), { head: `<script type="module" src="${src}"></script>` });
  assert.deepEqual(await page.evaluate((tags) => tags.filter((tag) => !customElements.get(tag)), TAGS), []);
  await assertGamePlays(page);
});

test('a page with no charset shows the same text', async (t) => {
  const textUnder = async (contentType) => {
    const body = readFileSync(join(host.dist, 'smallball.js'));
    const src = host.publish({ body, headers: { 'content-type': 'text/javascript' } }, 'js');
    const head = `<script src="${src}"></script>`;
    const page = await host.open(t, EVERYTHING, { head, headers: { 'content-type': contentType } });
    await sacrifice(firstChart(page));
    return [await page.evaluate(() => document.characterSet), await page.locator('body').ariaSnapshot()];
  };
  const [charset, text] = await textUnder('text/html');
  assert.notEqual(charset, 'UTF-8');
  assert.equal(text, (await textUnder('text/html; charset=utf-8'))[1]);
});
