import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseChart, resolve } from '../index.js';
import { complaint, parsed } from '../testing/house.test-helper.js';
import { range } from '../testing/model.test-helper.js';

const chain = (length, dice, rows) =>
  range(1, length)
    .map(
      (n) =>
        `T${n}\n${dice},Result\n${rows.map((row) => `${row},${n < length ? `go to T${n + 1}` : 'K'}`).join('\n')}`,
    )
    .join('\n\n');

const wide = (columns) =>
  `d6,${range(2, columns).map((n) => `Word ${n}`)}\n1-6,${range(2, columns).map(() => 'K')}`;
const long = (rows) =>
  `d1000,Result\n${range(1, rows)
    .map((roll) => `${roll},K`)
    .join('\n')}`;
const heavy = (bytes) => 'Roll,Note\n1-6,'.padEnd(bytes, 'x');
const fan = (tables) =>
  `Pick,Result\n${range(2, tables)
    .map((n) => `Card ${n},go to T${n}`)
    .join('\n')}${range(2, tables)
    .map((n) => `\n\nT${n}\nd6,Result\n1-6,K`)
    .join('')}`;

for (const [limit, most, over] of [
  ['120 columns', wide(120), wide(121)],
  ['1,000 rows', long(1000), long(1001)],
  ['256 kB', heavy(256 * 1024), heavy(256 * 1024 + 1)],
  ['50 tables', fan(50), fan(51)],
  ['6 different rolls', chain(6, 'd6', ['1-6']), chain(7, 'd6', ['1-6'])],
  ['10,000 ways', chain(4, 'd10', range(1, 10)), chain(5, 'd10', range(1, 10))],
]) {
  test(`the limit of ${limit} can be reached, and not passed`, () => {
    assert.equal(resolve({ chart: parsed(most), bases: '---', outs: 0 }).status, 'needs');
    assert.ok(complaint(over).includes(`the limit is ${limit}`));
  });
}

test('JSON is held to the same limits', () => {
  const chart = parsed(heavy(256 * 1024));
  chart.rows[0][1] += 'x';
  assert.match(resolve({ chart, bases: '---', outs: 0 }).message, /256 kB/);
});

test('a table far past a limit, or made to be slow, is answered at once', () => {
  for (const source of [
    `Roll,${range(1, 25_000).map((n) => `c${n}`)}\n1-6,a`,
    `Roll,Result\n${'1,K\n'.repeat(60_000)}`,
    `Roll,Result\n1-6,${'('.repeat(200_000)}`,
    `${'('.repeat(200_000)}\nRoll,Result\n1-6,K`,
    `${'1'.repeat(200_000)},b\nRoll,Result\n1-6,K`,
    `Roll,Result\n${'" ,'.repeat(80_000)}`,
    `Roll,Result\n1-6,K${'. A'.repeat(80_000)}`,
    `Roll,Result\n1-6,${'.'.repeat(200_000)}x\n\nKey,Plays as\nx,K`,
    `Roll|Result\n1-6|${'*a'.repeat(100_000)}`,
    `d6${' + a'.repeat(50_000)},Result\n1-6,K`,
    '1: K\n'.repeat(40_000),
    `|Roll|${'c|'.repeat(25_000)}\n|-|${'-|'.repeat(25_000)}\n|1-6|a|`,
  ]) {
    const before = process.cpuUsage();
    parseChart(source);
    assert.ok(process.cpuUsage(before).user < 2e6, source.slice(0, 30));
  }
});
