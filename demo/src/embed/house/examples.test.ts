import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseChart } from 'smallball/core';
import { markdownOf } from 'smallball/sheet';
import { printoutOf } from '../printout.js';
import { readSettings } from '../settings.js';
import { EXAMPLES } from './examples.js';

for (const [name, fields] of Object.entries(EXAMPLES).filter(([name]) => name !== 'book')) {
  test(`the example "${name}" is understood whole, and its Markdown reads back the same`, () => {
    assert.deepEqual(parseChart(fields.table).unread, []);
    const settings = readSettings(new URLSearchParams({ element: 'house-chart', ...fields }));
    // A post never shows the key.
    const { key: _key, ...shown } = settings.house;
    const { allowedBases, maxOuts } = shown;
    const written = markdownOf(printoutOf(settings, 'https://example.com/'));
    assert.deepEqual(parseChart(written, { allowedBases, maxOuts }).chart, shown);
  });
}

test('the examples of built-in charts are the tables that are proved to play the same', () => {
  const proved = { sacrifice: 'payoff-sacrifice', 'infield-in': 'infield-in', squeeze: 'classic-squeeze' };
  for (const [name, file] of Object.entries(proved)) {
    const path = `test/fixtures/house-charts/built-in/${file}.csv`;
    assert.equal(EXAMPLES[name].table, readFileSync(path, 'utf8').trim());
  }
});

test('the example of a whole game is the file that the site offers', () => {
  assert.equal(EXAMPLES.book.table, readFileSync('demo/sandlot-nine.csv', 'utf8').trim());
});
