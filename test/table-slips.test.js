// Slips of the finger at the table must not record a play, lose one, or leave the keyboard stranded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, textOf, typeInto } from './support/page.js';
import { useSite } from './support/site.js';
import { bat, linesOf, stateOf } from './support/table.js';

const open = useSite();

async function withRunnerOnFirst(ruleset) {
  const page = await open(`table.html?ruleset=${ruleset}`);
  await bat(page, 'Single');
  return page;
}

test('the Roll key after a typed die records that die, and nothing more', async () => {
  const page = await withRunnerOnFirst('classic');
  await page.keyboard.type('b77r');
  assert.deepEqual(await linesOf(page), ['1B']);
  await page.locator('input[name=number]').focus();
  await page.keyboard.type('2r');
  assert.deepEqual(await linesOf(page), ['1B', 'SH']);
});

test('a double click on Roll records one play', async () => {
  const page = await withRunnerOnFirst('classic');
  await page.locator('baseball-game').evaluate((game) => (game.seed = 1));
  await page.locator('bunt-chart').evaluate((chart) => (chart.collapsed = false));
  await page.getByRole('button', { name: 'Roll', exact: true }).dblclick();
  assert.equal((await linesOf(page)).length, 2);
  assert.notEqual((await stateOf(page)).bases, '---', 'a second bunt must have been allowed');
});

test('a digit typed while a chart is open is no hit', async () => {
  const page = await withRunnerOnFirst('classic');
  await press(page, 'Sacrifice bunt');
  await page.keyboard.type('34');
  assert.deepEqual(await linesOf(page), ['1B']);
});

test('a rating changed in the game’s panel corrects the play being corrected', async () => {
  const page = await withRunnerOnFirst('payoff');
  await page.keyboard.type('g65\n7\n8\n');
  assert.deepEqual(await linesOf(page), ['1B', '6-4-3 DP']);
  await press(page, 'Correct');
  await page.getByText('Batter and ratings').click();
  await typeInto(page.locator('[part=controls]'), 'pitcherDp', '2');
  assert.deepEqual(await linesOf(page), ['1B', 'FC 6-4']);
});

test('a replay gives way to the next play, to a chart’s button, and to Close with the keys still working', async () => {
  const page = await withRunnerOnFirst('payoff');
  await page.keyboard.type('p4');
  const again = page.getByRole('button', { name: 'Try it again' });
  for (const leave of [
    () => bat(page, 'Walk'),
    () => press(page, 'Fly out'),
    () => page.getByRole('button', { name: 'Close' }).press('Enter'),
  ]) {
    await page.getByRole('link', { name: 'Replay' }).click();
    await again.waitFor();
    await leave();
    await again.waitFor({ state: 'detached' });
    assert.equal(new URL(page.url()).hash, '');
  }
  await page.keyboard.type('k');
  assert.deepEqual(await linesOf(page), ['1B', 'P4', 'BB', 'K']);
});

test('a walk-off says how many runs count, and no attribute changes the final score', async () => {
  const page = await open('table.html?ruleset=payoff');
  const game = page.locator('baseball-game');
  await game.evaluate((game) => {
    const plays = [...Array(51).fill('out'), 'walk', 'walk', 'walk', 'triple'];
    for (const atBat of plays) game.record({ chart: 'basic/at-bat', inputs: { atBat } });
  });
  assert.match(await textOf(page, 'log'), /The game ends after 1 run\./);
  assert.match(await textOf(page, 'situation'), /1 run in/);
  await game.evaluate((game) => (game.bases = '1--'));
  assert.equal(await textOf(page, 'scoreboard'), 'Final: Away 0, Home 1');
});

test('undo goes back through opening a game and the reset before it', async () => {
  const page = await withRunnerOnFirst('payoff');
  await page.locator('baseball-game').evaluate((game) => {
    game.reset();
    game.load(game.toJSON());
    game.undo();
    game.undo();
  });
  assert.deepEqual(await linesOf(page), ['1B']);
});
