import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseChart } from 'smallball/core';
import { root } from '../scripts/lib/run.js';
import { choose, copy, useBuilder } from './support/builder.js';
import { heard } from './support/host.js';
import { button, part } from './support/page.js';

const host = useBuilder();

async function houseBuilder(t) {
  const builder = await host.openBuilder(t);
  await choose(builder, { 'What to show': 'A chart of my own' });
  return builder;
}

test('a chart of several tables is read back from the code that the builder writes', async (t) => {
  const builder = await houseBuilder(t);
  await choose(builder, { Examples: 'Sacrifice: ranges by bunt grade' });
  await button(builder, 'Fill in an example').click();
  await builder.getByLabel('Its game').fill('Sandlot');
  const table = await builder.getByLabel('Your table').inputValue();
  const code = await copy(builder, 'All in one');
  const page = await host.paste(t, code.replace('<house-chart', '<house-chart seed="1"'));
  await part(page, 'roll').click();
  const [{ play }] = await heard(page);
  assert.deepEqual(play.chart, parseChart(table, { game: 'Sandlot', allowedBases: '1-- -2- 12-' }).chart);
});

test('a workbook opens with its sheets as tables, and each row says how it was read', async (t) => {
  const builder = await houseBuilder(t);
  const picker = builder.getByLabel('Excel file');
  await picker.setInputFiles(join(root, 'test/fixtures/house-charts/steal.xlsx'));
  await builder.getByText('How each row was read (1 of 5 as text)').waitFor();
  const rows = await builder.locator('#readings li').allInnerTexts();
  assert.match(rows[0], /^2 Rain delay\s+Text/);
  assert.match(rows[1], /^3-9 SB\s+SB Runner on first, no out\. The runner steals second\./);
  assert.match(rows[2], /Goes on to Close play/);

  await picker.setInputFiles({
    name: 'film.xlsx',
    mimeType: 'text/plain',
    buffer: Buffer.from('no workbook'),
  });
  await builder.getByText('cannot be read as a workbook').waitFor();
  assert.match(await builder.getByLabel('Your table').inputValue(), /Rain delay/);
});
