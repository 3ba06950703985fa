import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { charts, encodePlay } from '../dist/esm/core/index.js';
import { press, squash, textOf, typeInto } from './support/page.js';
import { pdfPages } from './support/pdf.js';
import { useSite } from './support/site.js';
import { skipWithout } from './support/skip.js';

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

/** pdftohtml rounds sizes to whole units, so they are read enlarged. */
function smallestType(pdf) {
  const xml = execFileSync('pdftohtml', ['-xml', '-i', '-stdout', '-zoom', '3', '-', 'sheet'], {
    input: pdf,
    encoding: 'utf8',
  });
  const sizes = [...xml.matchAll(/<fontspec [^>]*size="(\d+)"/g)].map(([, size]) => size / 3);
  assert.ok(sizes.length);
  return Math.min(...sizes);
}

function pixels(pdf, page = 1) {
  const image = execFileSync('pdftoppm', ['-r', '50', '-f', page, '-l', page, '-'], { input: pdf });
  return image.subarray(image.indexOf('\n255\n') + 5);
}

const isGrey = (rgb) => rgb.every((value, i) => Math.abs(value - rgb[i - (i % 3)]) < 8);

const CONTROLS = ['Clear', 'Copy link', 'Copy text', 'More dice and ratings', 'Keep a game', '(default)'];

const SHEETS = {
  classic: {
    mostPages: 1,
    query: 'loaded-squeeze-grounder=force-at-home',
    inForce: ['all 56 numbers are equally likely', 'a grounder to short or third is a force at home'],
    notInForce: 'all hold on a grounder',
  },
  payoff: {
    mostPages: 2,
    query: 'd10-zero=ten',
    inForce: [
      '0 counts as 10',
      'd100 of 00 calls',
      'The closest runner is on first',
      'Only a failed RUN check',
    ],
    notInForce: '0 counts as 0',
  },
};

describe('on paper', { skip: skipWithout('pdftotext') }, () => {
  for (const [ruleset, { mostPages, query, inForce, notInForce }] of Object.entries(SHEETS)) {
    for (const [format, colorScheme] of [
      ['Letter', 'light'],
      ['A4', 'dark'],
    ]) {
      test(`the ${ruleset} reference fits ${format}, printed from a ${colorScheme} screen`, async () => {
        const page = await open(`reference.html?ruleset=${ruleset}&${query}`, { colorScheme });
        const pdf = await page.pdf({ format, printBackground: false });
        const sheets = readPages(pdf);
        const all = sheets.join('');

        assert.ok(sheets.length <= mostPages, `${sheets.length} pages`);
        assert.ok(smallestType(pdf) >= 9, `${smallestType(pdf)} pt`);
        assert.ok(
          sheets.every((_, i) => isGrey(pixels(pdf, i + 1))),
          'black and white',
        );
        for (const chart of charts.filter(({ id }) => id.startsWith(ruleset))) {
          const texts = [chart.title, ...rowTexts(chart), ...chart.notes.map(({ text }) => text)];
          assert.deepEqual(missingFrom(all, texts), []);
          assert.ok(
            sheets.some((sheet) => !missingFrom(sheet, texts).length),
            `${chart.id} is on one page`,
          );
        }
        assert.deepEqual(missingFrom(all, inForce), []);
        assert.deepEqual(missingFrom(all, [notInForce, ...CONTROLS]), [notInForce, ...CONTROLS]);

        await page.emulateMedia({ media: 'print' });
        const controls = page.locator(':is(button, input, select, textarea):not(table *):visible');
        assert.deepEqual(await controls.allInnerTexts(), []);
      });
    }
  }

  test('the payoff reference still fits after a play that passes through three charts', async () => {
    const inputs = { infieldIn: true, fielder: 6, twoD6: 12, homeTwoD6: 5, d100: 40, runner3Run: 7 };
    const play = encodePlay({ chart: 'payoff/ground-out', bases: '123', outs: 0, inputs });
    const page = await open(`reference.html#smallball=${play}`);
    assert.match(await textOf(page.locator('#ground-out'), 'result'), /scores/);
    assert.equal(pdfPages(await page.pdf({ format: 'Letter' })).length, 2);
  });

  test('a folded chart in an article prints its table and its result, and no control', async () => {
    const page = await open('bunt.html');
    await typeInto(page, 'number', '5');
    const [summary] = (await textOf(page, 'result')).split('\n');
    assert.match(summary, /double play/i);
    const [sheet] = readPages(await page.pdf({ printBackground: false }));
    const table = rowTexts(charts.find(({ id }) => id === 'classic/sacrifice'));
    assert.deepEqual(missingFrom(sheet, ['Before the chart.', summary, ...table, 'After the chart.']), []);
    assert.deepEqual(missingFrom(sheet, CONTROLS), CONTROLS);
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
