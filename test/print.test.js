import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { charts } from '../dist/esm/core/index.js';
import { press, squash, textOf, typeInto } from './support/page.js';
import { pdfPages } from './support/pdf.js';
import { useSite } from './support/site.js';

const article = (markup) => `<!doctype html><title>Post</title>
  <script src="build/smallball.js"></script><p>Before the chart.</p>${markup}<p>After the chart.</p>`;
const open = useSite({
  '/site/bunt.html': article('<bunt-chart ruleset="classic" bases="1--" compact></bunt-chart>'),
  '/site/outs.html': article('<out-chart compact></out-chart>'),
  '/site/framed.html':
    '<!doctype html><title>Post</title><iframe src="bunt.html" width="600" height="900"></iframe>',
});

const readPages = (pdf) => pdfPages(pdf, ['-raw']).map(squash);

const rowTexts = ({ rows }) => rows.flatMap(({ label, text, cells }) => [label, text, ...cells]);
const missingFrom = (page, texts) => texts.filter((text) => !page.includes(squash(text)));

function pixels(pdf, page = 1) {
  const image = execFileSync('pdftoppm', ['-r', '50', '-f', page, '-l', page, '-'], { input: pdf });
  return image.subarray(image.indexOf('\n255\n') + 5);
}

const CONTROLS = ['Roll again', 'All columns', 'Table and odds', 'Rules', 'Share'];

describe('on paper', () => {
  test('a folded chart in an article prints its table and its result, and no control', async () => {
    const page = await open('bunt.html');
    await typeInto(page, 'number', '5');
    const summary = (await textOf(page, 'result')).split('\n').at(-1);
    assert.match(summary, /forced at second/);
    const [sheet] = readPages(await page.pdf({ printBackground: false }));
    const table = rowTexts(charts.find(({ id }) => id === 'classic/sacrifice'));
    assert.deepEqual(missingFrom(sheet, ['Before the chart.', summary, ...table, 'After the chart.']), []);
    assert.deepEqual(missingFrom(sheet, CONTROLS), CONTROLS);
  });

  test('a chart on a dark page prints in black', async () => {
    const page = await open('bunt.html');
    await page.addStyleTag({ content: 'body { background: #15181b; color: #e8ebe9 }' });
    await page.emulateMedia({ media: 'print' });
    assert.equal(await page.locator('h2').evaluate((title) => getComputedStyle(title).color), 'rgb(0, 0, 0)');
  });

  test('the row that applied is marked with backgrounds off', async () => {
    const page = await open('bunt.html');
    await typeInto(page, 'number', '5');
    const marked = pixels(await page.pdf({ printBackground: false }));
    await page.locator('tr[aria-current]').evaluate((row) => row.removeAttribute('aria-current'));
    assert.ok(!marked.equals(pixels(await page.pdf({ printBackground: false }))));
  });

  test('tables that only paper shows are not drawn until the page is laid out for print', async () => {
    const page = await open('outs.html');
    const tables = page.locator('[part=table]');
    assert.equal(await tables.count(), 0);
    await page.emulateMedia({ media: 'print' });
    await tables.last().waitFor();
    assert.equal(await tables.count(), await page.locator('[part=tabs] button').count());
    await page.emulateMedia({ media: 'screen' });
    assert.equal(await tables.filter({ visible: true }).count(), 0);
  });

  test('a folded chart in a frame prints its table with the page around it', async () => {
    const page = await open('framed.html');
    const [sheet] = readPages(await page.pdf());
    assert.deepEqual(missingFrom(sheet, rowTexts(charts.find(({ id }) => id === 'classic/sacrifice'))), []);
  });

  test('the tables behind tabs print too', async () => {
    const page = await open('outs.html');
    await press(page, 'Pop out');
    const all = readPages(await page.pdf({ printBackground: false })).join('');
    const outCharts = charts.filter(({ id }) => /^payoff\/(.*-out|infield-in|play-at-home)$/.test(id));
    assert.equal(outCharts.length, 6);
    assert.deepEqual(missingFrom(all, outCharts.flatMap(rowTexts)), []);
  });
});
