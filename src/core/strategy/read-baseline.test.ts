import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RUN_EXPECTANCY } from '../engine/run-expectancy.js';
import { readBaseline, writeBaseline } from './read-baseline.js';

const ROWS = Object.entries(RUN_EXPECTANCY).map(([bases, row]) => [
  bases,
  ...row.expectedRuns,
  ...row.scoreChance,
]);
const write = (rows, between, after = '\n') => rows.map((cells) => cells.join(between)).join(after);
const renamed = (rename) => ROWS.map(([bases, ...figures]) => [rename(bases), ...figures]);
const ATTRIBUTE = write(ROWS, ' ', '; ');

const FORMS = {
  'an object': RUN_EXPECTANCY,
  JSON: JSON.stringify(RUN_EXPECTANCY),
  'an attribute': ATTRIBUTE,
  'what it wrote': writeBaseline(RUN_EXPECTANCY),
  'an attribute whose dashes an editor joined': ATTRIBUTE.replaceAll('---', '—').replaceAll('--', '–'),
  'cells from a spreadsheet': `Bases\t0\t1\t2\t0\t1\t2\r\n${write(ROWS, '\t', '\r\n')}\r\n`,
  'CSV with a mark and quotes': `\ufeff${write(
    renamed((bases) => `"${bases}"`),
    ',',
  )}`,
  'CSV with decimal commas': write(ROWS, ';').replaceAll('.', ','),
  Markdown: `| Bases | 0 out |\n| --- | --- |\n| ${write(ROWS, ' | ', ' |\n| ')} |`,
  'bases with spaces': write(
    renamed((bases) => [...bases.replaceAll('-', '_')].join(' ')),
    ' ',
  ),
  'bases as 1B __ 3B': write(
    renamed((bases) => [...bases].map((sign) => (sign === '-' ? '__' : `${sign}B`)).join(' ')),
    ' ',
  ),
  'bases as 0, 1, 13': write(
    renamed((bases) => bases.replaceAll('-', '') || '0'),
    '\t',
  ),
  percentages: write(
    ROWS.map((cells) => cells.map((cell, i) => (i > 3 ? `${(cell * 100).toFixed(1)}%` : cell))),
    ' ',
  ),
};

for (const [name, given] of Object.entries(FORMS))
  test(`reads ${name}`, () =>
    assert.deepEqual(readBaseline(given), { status: 'ok', baseline: RUN_EXPECTANCY }));

test('the chances may be left out', () => {
  const { baseline } = readBaseline(
    write(
      ROWS.map((cells) => cells.slice(0, 4)),
      ' ',
    ),
  );
  assert.deepEqual(baseline['123'], { expectedRuns: [2.243, 1.546, 0.752] });
});

test('a mistake is named', () => {
  for (const [text, message] of [
    [write(ROWS.slice(0, -1), ' '), /no row for runners on second and third/],
    [`${ATTRIBUTE}; loaded 1.1 1 1`, /two rows for bases loaded/],
    [ATTRIBUTE.replace('0.867 ', ''), /row "1-- 0.516 .*" cannot be read/],
    [ATTRIBUTE.replace('0.867', '-0.867'), /cannot be read/],
    [ATTRIBUTE.replace(' 0.416 0.266 0.126', ''), /three figures of chance to score .* runner on first/],
    [ATTRIBUTE.replace('0.416', '41.6'), /41.6 as the chance to score/],
    ['1968', /has no rows/],
    ['{"---": ', /not valid JSON/],
    [' '.repeat(6000), /over 5000 characters/],
  ]) {
    assert.match(readBaseline(text).message, message);
  }
});
