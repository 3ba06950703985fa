import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { logAsCsv, logAsText } from './export.js';
import { bat, newGame, place, playHalves, record, scoreless } from './testing/table.test-helper.js';

const link = ({ chart }) => `https://example.com/#${chart}`;
const asText = ({ state: { game: state } }, markdown = false) => logAsText(state, link, markdown);
const asRows = ({ state: { game: state } }) => csvParse(logAsCsv(state, link).slice(1));

function sample() {
  const store = newGame({ batter: 'Leadoff' });
  bat(store, 'home-run');
  record(store, 'payoff/ground-out', { fielder: 6 });
  place(store, { bases: '-2-' });
  return store;
}

function walkBy(batter) {
  const store = newGame({ batter });
  bat(store, 'walk');
  return store;
}

test('text has the score, then a line an entry, with a link for each chart play', () => {
  const [score, , homer, grounder, edit, ...rest] = asText(sample()).split('\n');
  assert.equal(score, 'Top 1: Away 1, Home 0');
  assert.match(homer, /^Top 1, bases empty, no out\. Leadoff: .*\(HR\)$/);
  assert.match(grounder, /\(6-3\) https:\/\/example\.com\/#payoff\/ground-out$/);
  assert.equal(edit, 'Top 1, bases empty, 1 out. Set to runner on second, 1 out.');
  assert.deepEqual(rest, ['']);
});

test('Markdown is a list with a link for each chart play', () => {
  const items = asText(sample(), true).match(/^- .*/gm);
  assert.deepEqual(
    items.map((item) => /\[Replay\]\(<(.*)>\)$/.exec(item)?.[1]),
    [undefined, 'https://example.com/#payoff/ground-out', undefined],
  );
});

test('a name in Markdown stays text on its own line', () => {
  for (const name of [
    '<img src=x>',
    '[a](https://example.com)',
    '**a** _b_ `c` ~~d~~',
    'a\n# b',
    '&lt; \\*',
  ]) {
    const [, , item, ...rest] = asText(walkBy(name), true).split('\n');
    assert.doesNotMatch(item.replace(/\\./g, ''), /[<>[\]*_`~&\\]|:\/\//, name);
    assert.ok(item.replace(/\\(.)/g, '$1').includes(name.replace('\n', ' ')), name);
    assert.deepEqual(rest, ['']);
  }
});

test('CSV has a row an entry, and marks itself as UTF-8', () => {
  const store = sample();
  assert.equal(logAsCsv(store.state.game, link)[0], '\ufeff');
  assert.deepEqual(
    asRows(store).map(({ Inning, Batter, Line, Runs, Link }) => [Inning, Batter, Line, Runs, Link]),
    [
      ['Top 1', 'Leadoff', 'HR', '1', ''],
      ['Top 1', 'No. 2', "'6-3", '0', 'https://example.com/#payoff/ground-out'],
      ['Top 1', 'No. 3', '', '0', ''],
    ],
  );
});

test('a name that a spreadsheet would take for a formula, number or date is led by an apostrophe', () => {
  for (const name of ['=1+1', '+1', '-A1', '@SUM(A1)', '\t=1', '\r=1', ' =1', '007', '3/4']) {
    assert.equal(asRows(walkBy(name))[0].Batter, `'${name.trim()}`);
  }
});

test('quotes, commas, line breaks and accents in a name stay in its cell', () => {
  for (const name of ['a "b", c', 'a\r\nb', 'a",=1+1,"', 'a;=1', 'Ñ 野']) {
    assert.deepEqual(
      asRows(walkBy(name)).map(({ Batter, Line }) => [Batter, Line]),
      [[name, 'BB']],
    );
  }
});

test('the runs in the CSV add up to the final score after a walk-off', () => {
  const store = newGame();
  playHalves(store, ...scoreless(17));
  bat(store, 'walk', 'walk', 'walk', 'double');
  assert.match(asText(store), /^Final: Away 0, Home 1\n/);
  assert.equal(
    asRows(store).reduce((total, { Runs }) => total + +Runs, 0),
    1,
  );
});
