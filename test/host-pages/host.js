import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { launchChromium } from '../support/chromium.js';
import { packedBuild } from '../support/packed.js';
import { startServer } from '../support/server.js';

export const SCRIPT = '<script src="/dist/smallball.js"></script>';

export const TAGS = [
  'baseball-game',
  'bunt-chart',
  'squeeze-resolver',
  'out-chart',
  'house-chart',
  'dice-roller',
  'diamond-view',
  'play-log',
];

/** Needs nothing but its one die. */
export const BUNT = '<bunt-chart ruleset="classic" bases="1--"></bunt-chart>';

export const HOUSE = `<house-chart name="Hit and run" dice="2d6" allowed-bases="1--"><table>
  <tr><th>Roll</th><th>Batter</th><th>Runner on 1st</th><th>Note</th></tr>
  <tr><td>2-3</td><td>out</td><td>out</td><td>Lined into a double play</td></tr>
  <tr><td>4-9</td><td>out</td><td>advances</td><td></td></tr>
  <tr><td>10-12</td><td>single</td><td>to 3rd</td><td></td></tr>
</table></house-chart>`;

export const game = (
  attributes = '',
  inside = '<diamond-view></diamond-view><bunt-chart></bunt-chart><dice-roller></dice-roller><play-log></play-log>',
) => `<baseball-game ruleset="classic" bases="1--" ${attributes}>${inside}</baseball-game>`;

/** Every element. Its first chart is `BUNT`. */
export const EVERYTHING = `${BUNT}<bunt-chart></bunt-chart><squeeze-resolver></squeeze-resolver>
  <squeeze-resolver ruleset="classic"></squeeze-resolver><out-chart></out-chart>${HOUSE}${game('controls')}`;

export const pageOf = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><head><title>A post</title>${head}</head><body>${body}</body></html>`;

function listen() {
  window.heard = { play: [], error: [] };
  for (const [name, details] of Object.entries(window.heard)) {
    document.addEventListener(`smallball-${name}`, ({ detail }) => details.push(detail));
  }
}

/** One browser and one server of the packed build for a test file. An error in any page fails its test. */
export function useHost({ folders, launch } = {}) {
  const host = {};
  let pageCount = 0;

  before(async () => {
    const { folder } = await packedBuild();
    host.dist = join(folder, 'dist');
    host.server = await startServer({ folders: { '/dist/': host.dist, '/copy/': host.dist, ...folders } });
    host.browser = await launchChromium(launch);
  });
  after(() => Promise.all([host.browser?.close(), host.server?.close()]));

  /** Serves a page, and gives its address. */
  host.publish = (page, extension = 'html') => {
    const path = `/page-${++pageCount}.${extension}`;
    host.server.pages[path] = page;
    return host.server.origin + path;
  };

  /** `prepare` runs in the page before its scripts. Other options are those of Playwright's context. */
  host.visit = async (t, address, { prepare, waitUntil, ...options } = {}) => {
    const context = await host.browser.newContext(options);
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
    await page.goto(address, { waitUntil });
    return page;
  };

  host.open = (t, body, { head, headers, ...options } = {}) =>
    host.visit(t, host.publish({ body: pageOf(body, head), headers }), options);

  return host;
}

export const part = (scope, name) => scope.locator(`[part~="${name}"]`).first();
export const button = (scope, name) => scope.getByRole('button', { name, exact: true }).first();
export const firstChart = (scope) => scope.locator('bunt-chart').first();

/** Waits until what was asked of the page is drawn. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function type(chart, name, text) {
  const field = chart.locator(`input[name=${name}]`).first();
  await field.fill(text);
  await field.press('Enter');
  await drawn(chart.page());
}

/** On the classic chart with a runner on first, 2 is a sacrifice that works. */
export const sacrifice = (chart) => type(chart, 'number', '2');

/** The details of the `smallball-<name>` events so far. */
export const heard = (page, name = 'play') => page.evaluate((key) => window.heard[key], name);

export const situationOf = (gameElement) =>
  gameElement.evaluate(({ state }) => `${state.bases} ${state.outs}`);

/** The bases that an element's diamond shows as occupied. */
export async function basesShown(element) {
  await drawn(element.page());
  const pressed = ['First', 'Second', 'Third'].map((name) =>
    element
      .getByRole('button', { name: `${name} base` })
      .first()
      .getAttribute('aria-pressed'),
  );
  return (await Promise.all(pressed)).map((state, i) => (state === 'true' ? i + 1 : '-')).join('');
}

export async function axeViolations(page, options = {}) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate((given) => window.axe.run(given), options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** Clicks a copy button, and gives the text that it put on the clipboard. */
export async function copyWith(copyButton) {
  const page = copyButton.page();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await copyButton.click();
  return page.evaluate(async () => {
    const deadline = Date.now() + 15_000;
    while (Date.now() < deadline) {
      const text = await navigator.clipboard.readText();
      if (text) return text;
    }
    throw new Error('Nothing was copied.');
  });
}
