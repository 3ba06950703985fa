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
  const { chart } = parseChart(set(source, 'Y', 'single'));
  assert.deepEqual(
    [chart.key, chart.onward.length, chart.notes],
    [
      [
        ['X', 'walk'],
        ['Y', 'single'],
      ],
      1,
      undefined,
    ],
  );
});

const keyed = (words, options) => parseChart(set('d6,Result\n1-6,Zz', 'Zz', words), options).chart;
const chosen = ({ batter, runners }) => [
  batter?.[0],
  ...runners.map(({ taps }) => taps.find(({ isChosen }) => isChosen)?.label),
];

test('every batter’s choice can be played, and shows as chosen', () => {
  for (const [label, words] of [...USUAL, ...RARER])
    assert.equal(mendingOf(keyed(words), 0).batter[0], label);
});

test('a runner’s tap changes him alone, and is offered only where it can be played', () => {
  for (const words of ['single', 'fly out', 'batter holds']) {
    const mending = mendingOf(keyed(words), 0);
    for (const [i, { taps }] of mending.runners.entries()) {
      for (const tap of taps.filter((each) => each.words))
        assert.deepEqual(
          chosen(mendingOf(keyed(tap.words), 0)),
          chosen(mending).with(i + 1, tap.label),
          tap.words,
        );
    }
  }
  const offered = mendingOf(keyed('double'), 0).runners[0].taps.filter(({ words }) => words);
  assert.deepEqual(
    offered.map(({ label }) => label),
    ['Out', 'Third', 'Scores'],
  );
  assert.equal(readingsWith(keyed(offered[0].words), '1--')[0].line, '2B, out at home');
});

test('a row that the parser read shows its reading, for the runners that the chart allows', () => {
  const { chart } = parseChart('d6,Result\n1-6,"Liner to short, runner doubled off"', {
    allowedBases: '1--',
  });
  assert.deepEqual(chosen(mendingOf(chart, 0)), ['Line out', 'Out']);
  assert.match(faultIn(trialsOf(chart)('a nice one')), /^"a nice one": use text, or words such as/);
});
