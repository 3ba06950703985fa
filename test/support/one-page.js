import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, describe, test } from 'node:test';
import { charts } from '../../dist/esm/core/index.js';
import { choices, sheetOf } from '../../dist/esm/core/sheet-entry.js';
import { squash } from './page.js';
import { pdfPages } from './pdf.js';
import { startServer } from './server.js';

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

/** Checks that a browser prints the reference whole, on one page. */
export function describeOnePage(name, launch) {
  describe(`printed by ${name}`, () => {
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
