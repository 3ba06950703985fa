import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseChart } from 'smallball/core';
import { withKeyRow } from './key-text.js';
import { faultIn, mendingOf, RARER, readingsWith, trialsOf, USUAL } from './mending.js';

const ODD = 'A "fan", | *reaches*';
const SOURCES = {
  CSV: `d6,Result\n1-3,Rain\n4-6,"${ODD.replaceAll('"', '""')}"\n* A note`,
  tabs: `d6\tResult\n1-3\tRain\n4-6\t${ODD}\n* A note`,
  list: `1-3: Rain\n4-6: ${ODD}\n* A note`,
  Markdown: '| d6 | Result |\n|-|-|\n| 1-3 | Rain |\n| 4-6 | A "fan", \\| \\*reaches\\* |\n\n* A note',
};

const set = (text, words, playsAs) => withKeyRow(text, parseChart(text).chart.key ?? [], words, playsAs);

for (const [name, source] of Object.entries(SOURCES)) {
  test(`a key is written, changed and taken out again, under ${name}`, () => {
    const keyed = set(set(set(source, ODD, 'single'), 'Rain', 'text'), ODD, 'double, runners score');
    const { key, ...rest } = parseChart(keyed).chart;
    assert.deepEqual(key, [
      ['Rain', 'text'],
      [ODD, 'double, runners score'],
    ]);
    assert.deepEqual(rest, parseChart(source).chart);
    assert.equal(set(set(keyed, ODD), 'Rain'), source);
  });
}

test('an author’s own key keeps its other rows, and the tables after it', () => {
  const source =
    'd6;Result\n1-3;X\n4-6;go to Next\n\nKey\nCode;Plays as\nX;walk\ny!;K\n\nNext\nd6;Result\n1-6;Y';
  const { chart } = parseChart(set(source, 'y!', 'single'));
  assert.deepEqual(
    [chart.key, chart.onward.length, chart.notes],
    [
      [
        ['X', 'walk'],
        ['y!', 'single'],
      ],
      1,
      undefined,
    ],
  );
});

const keyed = (words, options) => parseChart(set('d6,Result\n1-6,Zz', 'Zz', words), options).chart;
const mending = (chart, bases) => mendingOf(chart, readingsWith(chart, bases)[0]);
const chosen = ({ batter, rows }) => [
  batter?.[0],
  ...rows.slice(1).map(({ taps }) => taps.find(({ isChosen }) => isChosen)?.label),
];
const tap = (chart, bases, row, label) =>
  mending(chart, bases).rows[row].taps.find((each) => each.label === label).words;

test('every batter’s choice can be played, and shows as chosen', () => {
  for (const [label, words] of [...USUAL, ...RARER])
    assert.equal(mending(keyed(words), '1--').batter[0], label);
});

test('a runner’s tap changes him alone, and is offered only where it can be played', () => {
  for (const words of ['single', 'fly out', 'batter holds', 'stolen base']) {
    const before = mending(keyed(words), '1-3');
    for (const { label, words: after } of before.rows[2].taps.filter((each) => each.words))
      assert.deepEqual(chosen(mending(keyed(after), '1-3')), chosen(before).with(2, label), after);
  }
  const offered = mending(keyed('double'), '1--').rows[1].taps.filter(({ words }) => words);
  assert.deepEqual(
    offered.map(({ label }) => label),
    ['Out', 'Third', 'Scores'],
  );
  assert.equal(readingsWith(keyed(offered[0].words), '1--')[0].line, '2B, out at home');
});

test('a tap keeps the row’s own words and their condition, and names no other runner', () => {
  const { chart } = parseChart('d6,Result\n1-6,"Single, runners advance 2 with two out"');
  assert.equal(
    tap(chart, '--3', 1, 'Holds'),
    'Single, runners advance 2 with two out, runner on third holds unless forced',
  );
  assert.equal(tap(parseChart('Steal\nd6,Result\n1-6,SB').chart, '1--', 1, 'Out'), 'SB, runner on first out');
  assert.equal(
    tap(keyed('fly out, runner on third scores'), '1--', 0, 'Up one'),
    'fly out, runners advance 1',
  );
});

test('a row that the parser read shows its reading, and words that are refused show the one at fault', () => {
  const { chart } = parseChart('d6,Result\n1-6,"Liner to short, runner doubled off"');
  assert.deepEqual(chosen(mending(chart, '12-')), ['Line out', 'Holds', 'Out']);
  assert.match(
    faultIn(trialsOf(chart)('single, runner trots home')),
    /^“trots” is not understood.*use text, or words such as/,
  );
});
