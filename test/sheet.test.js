import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, describe, test } from 'node:test';
import { charts, encodePlay, resolve } from '../dist/esm/core/index.js';
import { choices, sheetOf } from '../dist/esm/core/sheet-entry.js';
import { launchChromium } from './support/chromium.js';
import { launchFirefox } from './support/firefox.js';
import { part, press, squash } from './support/page.js';
import { pdfPages } from './support/pdf.js';
import { startServer } from './support/server.js';
import { useSite } from './support/site.js';
import { skipWithout } from './support/skip.js';

const open = useSite();

const WEIGHTS = Array.from({ length: 56 }, (_, index) => [1, 3, 6][index % 3]);
const RESULTS = [
  'out,advances,ground,The only play is at first',
  'single,to 3rd,ground,Through the hole',
  'out,out,line,Lined into a double play',
  'out,holds,fly,The runner gets back',
  'safe,out at 2nd,ground,Forced in spite of the jump',
  'double,scores,line,Into the gap',
  'strikeout,out at 2nd,,Thrown out',
  'strikeout,advances,,Stolen base',
];
/** Made up, with a row for each number, which is as long as a table for these dice can be. */
const OWN_TABLE = ['Roll,Batter,Runner on 1st,Ball,Note']
  .concat(WEIGHTS.map((_, index) => `${index + 1},${RESULTS[index % RESULTS.length]}`))
  .join('\n');

const chartsOf = (ruleset) => charts.filter(({ id }) => id.startsWith(`${ruleset}/`));

/** A game's defaults, each of its switches alone, and all of them together. */
function everyRulings(ruleset) {
  const used = chartsOf(ruleset).flatMap(({ rulings }) => rulings);
  const own = choices.rulings.filter(({ name }) => used.includes(name));
  const defaults = Object.fromEntries(own.map(({ name, readings }) => [name, readings[0].value]));
  const switches = own.flatMap(({ name, readings }) =>
    readings.slice(1).map(({ value }) => ({ [name]: value })),
  );
  const together = switches.length > 1 ? [Object.assign({}, ...switches)] : [];
  return [{}, ...switches, ...together].map((changes) => ({ ...defaults, ...changes }));
}

const CASES = [
  ...['payoff', 'classic'].flatMap((ruleset) =>
    everyRulings(ruleset).map((rulings) => ({ ruleset, rulings })),
  ),
  ...everyRulings('classic').map((rulings) => ({
    ruleset: 'classic',
    rulings: { ...rulings, diceChart: WEIGHTS },
    ownTable: OWN_TABLE,
  })),
];

/** Sets the page as a reader would. It runs in either browser. */
function setUp({ ruleset, rulings, ownTable = '' }) {
  const type = (id, value) =>
    Object.assign(document.getElementById(id), { value }).dispatchEvent(new Event('input'));
  document.getElementById(`choose-${ruleset}`).click();
  type('own-table', ownTable);
  for (const [name, value] of Object.entries(rulings)) {
    if (name === 'diceChart') type('weights', value === 'even' ? '' : value.join(' '));
    else document.querySelector(`input[name=${name}][value=${value}]`).click();
  }
}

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

/** What must be on the page for a case. */
function wordsOf({ ruleset, rulings, ownTable }) {
  const sheets = chartsOf(ruleset).map(({ id }) => sheetOf(id, rulings).sheet);
  const rows = sheets.flatMap(({ id, rows }) => (id === 'classic/sacrifice' ? [] : rows));
  return [
    ...sheets.flatMap(({ title, notes }) => [title, ...notes.map(({ text }) => text)]),
    ...rows.flatMap(({ text, cells }) => [text, ...cells]),
    ...(ownTable ? ['3, 11, 19, 27, 35, 43, 51', 'Lined into a double play', '55: 1 56: 3'] : []),
  ];
}

for (const [name, launch, program] of [
  ['Chromium', launchChromium, 'chromium'],
  ['Firefox', launchFirefox, 'firefox'],
]) {
  describe(`printed by ${name}`, { skip: skipWithout('pdftotext') || skipWithout(program) }, () => {
    let browser, server, page;
    before(async () => {
      server = await startServer({ folders: { '/': 'demo' } });
      browser = await launch();
      page = await browser.newPage();
      await page.goto(`${server.origin}/reference.html`);
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    for (const format of ['Letter', 'A4']) {
      test(`each game is one whole page of ${format} at 9 pt or more, under every ruling`, async () => {
        for (const each of CASES) {
          const which = JSON.stringify(each.rulings);
          await page.evaluate(setUp, each);
          const pdf = await page.pdf({ format });
          const sheets = pdfPages(pdf, ['-raw']).map(squash);
          assert.equal(sheets.length, 1, which);
          assert.ok(smallestType(pdf) >= 9, `${smallestType(pdf)} pt: ${which}`);
          assert.deepEqual(
            wordsOf(each).filter((text) => !sheets[0].includes(squash(text))),
            [],
            which,
          );
        }
      });
    }
  });
}

describe('the sheet', { skip: skipWithout('pdftotext') }, () => {
  const printed = async (page) => squash(pdfPages(await page.pdf(), ['-raw']).join());
  const picture = async (page) => execFileSync('pdftoppm', ['-r', '40', '-'], { input: await page.pdf() });

  test('is the same after a roll, with other runners, with a link open and from a dark screen', async () => {
    const plain = await picture(await open('reference.html'));
    const link = encodePlay({ chart: 'payoff/pop-out', bases: '-2-', outs: 0, inputs: { fielder: 4 } });
    const page = await open('reference.html', { colorScheme: 'dark' });
    await press(page.locator('diamond-view'), 'Second base');
    await part(page.locator('#sacrifice'), 'roll').click();
    await page.evaluate((hash) => (location.hash = hash), `#smallball=${link}`);
    assert.ok(plain.equals(await picture(page)));
  });

  test('says nothing that a ruling in force contradicts, and a shared note once', async () => {
    const times = (text, words) => text.split(squash(words)).length - 1;
    const usual = await printed(await open('reference.html'));
    const switched = await printed(await open('reference.html?squeeze-otherwise=any-row&d10-zero=ten'));
    for (const words of ['doubled off third', 'safety squeeze', 'RUN check also applies', '0 counts as 0'])
      assert.deepEqual([times(usual, words), times(switched, words)], [1, 0], words);
    for (const words of ['The first row that fits', 'A d6 picks the fielder'])
      assert.equal(times(usual, words), 1, words);
  });

  test('raises the number of each reading beside the row that it concerns', async () => {
    const page = await open('reference.html');
    const mark = await page
      .locator('#sheet tr', { hasText: 'closest runner is doubled' })
      .locator('sup')
      .textContent();
    assert.match(
      await page.locator('#sheet .readings').textContent(),
      new RegExp(`\\b${mark}\\sThe closest runner`),
    );
  });

  test('gives, for each classic number, who is out when it is played', async () => {
    const page = await open('reference.html?ruleset=classic');
    const listed = await page
      .locator('#sheet .numbers tr:has([scope=row])')
      .evaluateAll((rows) =>
        rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent.replace(/\d$/, ''))),
      );
    const whoIsOut = (number, bases, names) => {
      const { moves } = resolve({ chart: 'classic/sacrifice', bases, outs: 0, inputs: { number } });
      const out = names.filter((_, index) =>
        moves.some(({ from, out }) => out && from === names.length - 1 - index),
      );
      return out.length === 3 ? 'all three' : out.join(', ') || 'nobody';
    };
    assert.deepEqual(
      listed.map((cells) => cells.slice(1).map((text) => text.toLowerCase())),
      WEIGHTS.map((_, index) => [
        whoIsOut(index + 1, '1--', ['lead', 'batter']),
        whoIsOut(index + 1, '12-', ['lead', 'trail', 'batter']),
      ]),
    );
    assert.deepEqual(
      await page.locator('#sheet .numbers [scope=row]').allTextContents(),
      WEIGHTS.map((_, index) => `${index + 1}`),
    );
  });
});
