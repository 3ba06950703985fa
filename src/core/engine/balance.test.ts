import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { balance, parseBook, resolve, rollDice, seededRandom, worth } from '../index.js';
import { strategyOf } from '../sheet-entry.js';
import { near } from '../testing/chances.test-helper.js';
import { parsed } from '../testing/house.test-helper.js';

const [swing, steal, bunt] = parseBook(readFileSync('demo/sandlot-nine.csv')).charts;
const oneInTen = (result, otherwise = 'Strikeout') => parsed(`d10\tResult\n1\t${result}\n2-10\t${otherwise}`);

function assertNear(found, expected) {
  for (const [i, value] of expected.entries()) near(found[i], value, 1e-9);
}

test('a home run one time in ten gives .100, .100, .400 and three runs', () => {
  const { avg, obp, slg, runsPerNine, baseline } = balance(oneInTen('Home run'));
  assertNear([avg, obp, slg, runsPerNine], [0.1, 0.1, 0.4, 3]);
  assertNear(
    baseline['---'].scoreChance,
    [3, 2, 1].map((outs) => 1 - 0.9 ** outs),
  );
  // Three runners score unless no home run comes.
  near(baseline['123'].expectedRuns[2], 3 * 0.1 + 1 / 9, 1e-9);
});

test('walks alone score once there are more than three of them', () => {
  const { avg, obp, runsPerNine } = balance(oneInTen('Walk'));
  const chanceOfWalks = (count) => (((count + 1) * (count + 2)) / 2) * 0.1 ** count * 0.9 ** 3;
  const runs = Array.from({ length: 30 }, (_, extra) => extra * chanceOfWalks(extra + 3));
  assertNear([avg, obp, runsPerNine], [0, 0.1, 9 * runs.reduce((a, b) => a + b)]);
});

test('a pitch that leaves the batter up changes no rate', () => {
  const { avg, runsPerNine } = balance(parsed('d20,Result\n1,HR\n2-10,K\n11-20,Foul'));
  assertNear([avg, runsPerNine], [0.1, 3]);
});

test('it agrees with a seeded simulation of a whole game’s table', () => {
  const INNINGS = 12_000;
  const random = seededRandom('balance');
  const totals = { atBats: 0, hits: 0, bases: 0, walks: 0, flies: 0, runs: 0, scored: 0 };
  for (let inning = 0; inning < INNINGS; inning++) {
    const before = totals.runs;
    for (let now = { bases: '---', outs: 0 }; now.outs < 3;) {
      const { bases, outs, runs, scoring } = resolve(
        rollDice({ chart: swing, ...now, inputs: { choice: 3 } }, random),
      );
      const hit = ['1B', '2B', '3B', 'HR'].indexOf(scoring.result) + 1;
      const counts = {
        atBats: scoring.atBat,
        hits: hit > 0,
        bases: hit,
        walks: scoring.result === 'BB',
        flies: scoring.result === 'SF',
        runs,
      };
      for (const [name, count] of Object.entries(counts)) totals[name] += Number(count);
      now = { bases, outs };
    }
    totals.scored += Number(totals.runs > before);
  }
  const { atBats, hits, bases, walks, flies, runs, scored } = totals;
  const exact = balance(swing, { choice: 3 });
  // Each margin is about three standard errors.
  near(exact.avg, hits / atBats, 0.006);
  near(exact.obp, (hits + walks) / (atBats + walks + flies), 0.006);
  near(exact.slg, bases / atBats, 0.012);
  near(exact.runsPerNine, (9 * runs) / INNINGS, 0.32);
  near(exact.baseline['---'].scoreChance[0], scored / INNINGS, 0.013);
});

for (const [name, chart, code, pattern] of [
  ['a row of text', oneInTen('Rain delay'), 'only-text', /“Rain delay” is only text/],
  ['a missing column', swing, 'missing-input', /batter: give that as choice/],
  ['no outs', oneInTen('Single', 'Walk'), 'endless', /never end/],
  ['outs only of runners', oneInTen('CS', 'SB'), 'endless', /never end/],
  ['situations that it refuses', bunt, 'no-runner', /every batter/],
]) {
  test(`a chart with ${name} is refused, with the reason`, () => {
    const refused = balance(chart);
    assert.deepEqual([refused.status, refused.code], ['refused', code]);
    assert.match(refused.message, pattern);
  });
}

test('what is no chart, or no input of it, is invalid', () => {
  assert.deepEqual([balance({}).field, balance(swing, { choice: 4 }).field], ['chart', 'choice']);
});

test('a steal is valued by the book’s own run expectancy, over the speeds that are not given', () => {
  const { baseline } = balance(swing, { choice: 2 });
  const runsIf = (safe) =>
    safe * baseline['-2-'].expectedRuns[0] + (1 - safe) * baseline['---'].expectedRuns[1];
  const play = { chart: steal, bases: '1--', outs: 0 };
  assertNear(worth(play, baseline).tried.runs, [runsIf(4 / 8), runsIf(7 / 8)]);
  assertNear(worth({ ...play, inputs: { choice: 2 } }, baseline).tried.runs, [runsIf(6 / 8), runsIf(6 / 8)]);
  assert.equal(worth({ ...play, bases: '---' }, baseline).status, 'refused');
  assert.match(worth({ ...play, chart: oneInTen('Rain') }).message, /only text/);

  const { header, rows } = strategyOf(steal, { baseline }).table;
  assert.deepEqual([header.slice(2), rows.length], [['Speed Slow', 'Speed Average', 'Speed Fast'], 12]);
  near(Number(rows[0][4]), runsIf(7 / 8) - baseline['1--'].expectedRuns[0], 0.005);
});

test('a grid spreads a house chart’s rating over six columns at most, and refuses text', () => {
  const { header } = strategyOf(
    parsed('2d6,Result\nup to RUN,SB\notherwise,CS', { allowedBases: '1--' }),
  ).table;
  assert.deepEqual(header.slice(2), ['RUN 1', 'RUN 4', 'RUN 7', 'RUN 10']);
  assert.match(strategyOf(oneInTen('Rain')).message, /only text/);
});
