import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WHOLE_GAMES } from './fixtures/games/whole-games.js';
import { saveToDisk } from './support/files.js';
import {
  axeViolations,
  buttons,
  CLIPBOARD,
  press,
  sidewaysScroll,
  textOf,
  typeInto,
} from './support/page.js';
import { useSite } from './support/site.js';
import { bat, download, linesOf, PHONE, stateOf } from './support/table.js';

const open = useSite();

const onScreen = (locator) =>
  locator.evaluateAll(
    (elements) =>
      elements.length > 0 &&
      elements.every((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= -1 && bottom <= innerHeight + 1;
      }),
  );

/**
 * Enters one play by touch, on a keypad with no Enter key, and counts its taps.
 * A field costs one unless the focus is already in it.
 */
async function enter(page, play) {
  const steps = [play].flat();
  const area =
    typeof play === 'string' ? '[part=at-bat]' : / base$/.test(steps[0]) ? 'diamond-view' : '.charts';
  const scope = page.locator(area);
  const names = steps.filter((step) => typeof step === 'string');
  let taps = names.length;
  for (const name of names) await buttons(scope, name).last().tap();
  for (const [name, value] of Object.entries(steps[names.length] ?? {})) {
    const field = scope.locator(`input[name=${name}]`);
    if (!(await field.evaluate((input) => input.matches(':focus')))) {
      await field.tap();
      taps++;
    }
    await page.keyboard.type(String(value));
  }
  return taps;
}

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabIntoGame(page) {
  await page.getByRole('link', { name: 'Classic' }).focus();
  await type(page, 'Tab');
}

for (const [ruleset, { halves, final, away, home }] of Object.entries(WHOLE_GAMES)) {
  test(`a whole ${ruleset} game on a phone, at three taps a play or fewer`, async () => {
    const page = await open(`table.html?ruleset=${ruleset}`, { ...PHONE, reducedMotion: 'reduce' });
    let entries = 0;
    for (const play of halves.flat()) {
      assert.ok((await enter(page, play)) <= 3, JSON.stringify(play));
      const logged = await page.locator('baseball-game').evaluate((game) => game.state.log.length);
      assert.equal(logged, ++entries, JSON.stringify(play));
    }
    await page.reload();
    assert.equal(await textOf(page, 'scoreboard'), final);
    const runs = await page.locator('[part=score] td').allInnerTexts();
    assert.deepEqual(runs, [...away, ...home].map(String));
    assert.ok(await buttons(page, 'Single').isDisabled());
    assert.equal(await sidewaysScroll(page), 0);
  });

  test(`${ruleset}: the score, diamond, plain results and charts fit a phone's first screen`, async () => {
    const page = await open(`table.html?ruleset=${ruleset}`, PHONE);
    for (const part of ['scoreboard', 'field', 'at-bat', 'tabs'])
      assert.ok(await onScreen(page.locator(`[part=${part}]`)), part);
    assert.equal(await sidewaysScroll(page), 0);
  });

  test(`${ruleset}: axe finds nothing before, during or after a play`, async () => {
    const page = await open(`table.html?ruleset=${ruleset}`, PHONE);
    assert.deepEqual(await axeViolations(page), []);
    await bat(page, 'Single');
    await press(page, 'Sacrifice bunt');
    if (ruleset === 'payoff') await press(page, 'A');
    assert.deepEqual(await axeViolations(page), []);
    await enter(page, [ruleset === 'payoff' ? { d100: 93 } : { number: 10 }]);
    assert.equal((await linesOf(page)).length, 2);
    assert.deepEqual(await axeViolations(page), []);
  });
}

test('a bunt with our dice is three taps, with no scrolling to Roll or to the result', async () => {
  const page = await open('table.html', { ...PHONE, reducedMotion: 'reduce' });
  await page.locator('baseball-game').evaluate((game) => (game.seed = 1));
  await bat(page, 'Single');
  for (const name of ['Sacrifice bunt', 'A', 'Roll']) {
    assert.ok(await onScreen(buttons(page, name)), name);
    await buttons(page, name).tap();
  }
  assert.equal((await stateOf(page)).log[1].play.chart, 'payoff/sacrifice');
  assert.ok(await onScreen(page.locator('bunt-chart [part=result]')));
});

test('after a long form, the score and every button for the next play are back on screen', async () => {
  const page = await open('table.html?ruleset=classic', PHONE);
  await bat(page, 'Triple');
  await enter(page, ['Squeeze', 'Other out']);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  for (const part of ['scoreboard', 'at-bat', 'tabs'])
    assert.ok(await onScreen(page.locator(`[part=${part}]`)), part);
});

test('a chart closes when the game moves on', async () => {
  const page = await open('table.html', PHONE);
  await enter(page, ['Pop out', '2 C']);
  assert.match(await textOf(page, 'result'), /P2/);
  await press(page, 'First base');
  assert.equal(await page.locator('.charts [part=result]').count(), 0);
});

test('a play can be chosen, typed, rolled, undone and redone by keyboard alone', async () => {
  const page = await open('table.html');
  await page.locator('baseball-game').evaluate((game) => (game.seed = 1));
  await tabIntoGame(page);
  await type(page, 'w', 'g', '6', '5', 'Enter', '7', 'Enter', '8', 'Enter', 'p', '2');
  await type(page, '1', 'b', 'b', '5', '0', 'Enter', '2', 'Enter', 'k', 'z', 'z', 'y');
  assert.deepEqual(await linesOf(page), ['BB', '6-4-3 DP', 'P2', '1B', 'SH 2-3']);
  await type(page, 'b', 'a', 'r');
  assert.equal((await stateOf(page)).log[5].play.inputs.buntGrade, 'A');
});

test('each key that the page lists does what it says', async () => {
  const page = await open('table.html');
  await tabIntoGame(page);
  await type(page, '1', '2', '3', '4', 'w', 'k', 'o');
  const results = (await stateOf(page)).log.map(({ play }) => play.inputs.atBat);
  assert.deepEqual(results, ['single', 'double', 'triple', 'home-run', 'walk', 'strikeout', 'out']);
  const charts = {
    g: 'ground-out',
    f: 'fly-out',
    p: 'pop-out',
    l: 'line-out',
    i: 'infield-in',
    a: 'play-at-home',
    h: 'bunt-for-hit',
    s: 'squeeze',
    b: 'sacrifice',
  };
  for (const [key, chart] of Object.entries(charts)) {
    await type(page, key);
    assert.equal((await stateOf(page)).pending.chart, `payoff/${chart}`);
  }
});

test('keys do nothing outside the game, with a modifier, or in the batter’s name', async () => {
  const page = await open('table.html');
  await type(page, 'w');
  await page.getByRole('link', { name: 'Classic' }).focus();
  await type(page, 'w', 'Tab', 'Alt+k');
  await page.getByText('Batter and ratings').click();
  await page.getByLabel('Batter’s name').pressSequentially('walk 1\n');
  const { batter, log } = await stateOf(page);
  assert.deepEqual([batter, log], ['walk 1', []]);
});

test('a name is shown as text, and its player gets one bunt for a hit', async () => {
  const page = await open('table.html');
  const name = '<i>Leadoff</i>';
  const comeUp = () => page.getByLabel('Batter’s name').pressSequentially(`${name}\n`);
  await page.getByText('Batter and ratings').click();
  await comeUp();
  await press(page, 'Bunt for a hit');
  for (const [input, value] of Object.entries({ twoD6: '5', d10: '2', batterRun: '9' }))
    await typeInto(page.locator('bunt-chart'), input, value);
  assert.ok((await textOf(page, 'log')).includes(`${name}: `));
  await comeUp();
  await press(page, 'Bunt for a hit');
  assert.match(await textOf(page.locator('bunt-chart'), 'result'), /has tried his one bunt/);
});

test('optional charts can be switched off until the first play', async () => {
  const page = await open('table.html?ruleset=classic');
  const switches = page.getByRole('group', { name: 'Optional charts' }).getByRole('checkbox');
  assert.equal(await switches.count(), 3);
  await page.getByLabel('Use Squeeze').click();
  await bat(page, 'Triple');
  await page.reload();
  assert.equal(await switches.count(), 0);
  assert.deepEqual(await page.locator('[part=tabs] button').allInnerTexts(), [
    'Sacrifice bunt',
    'Hit and run',
  ]);
});

test('a mistyped die is corrected without entering the play again', async () => {
  const page = await open('table.html', PHONE);
  await bat(page, 'Single');
  await enter(page, ['Ground out', '6 SS', { twoD6: 5, batterDp: 7, pitcherDp: 8 }]);
  await press(page, 'Correct');
  await enter(page, [{ twoD6: 11 }]);
  assert.deepEqual(await linesOf(page), ['1B', '6-3']);
});

test('a chart play’s link replays it, and leaves the game as it is', async () => {
  const page = await open('table.html', PHONE);
  await bat(page, 'Single');
  await press(page, 'Pop out');
  await press(page, '2 C');
  await bat(page, 'Walk');
  await page.getByRole('link', { name: 'Replay' }).click();
  await buttons(page, 'Try it again').waitFor();
  assert.match(await textOf(page.locator('out-chart'), 'result'), /P2/);
  assert.ok(await onScreen(page.locator('out-chart [part=result]')));
  await press(page, 'Close');
  await press(page, 'Line out');
  await press(page, '6 SS');
  assert.deepEqual(await linesOf(page), ['1B', 'P2', 'BB', 'L6']);
});

test('the log copies as text and Markdown, and downloads as CSV', async () => {
  const page = await open('table.html', CLIPBOARD);
  await press(page, 'Pop out');
  await press(page, '2 C');
  const link = await page.getByRole('link', { name: 'Replay' }).getAttribute('href');
  async function copied(name) {
    await press(page.locator('play-log'), name);
    return page.evaluate(() => navigator.clipboard.readText());
  }
  assert.ok((await copied('Copy text')).includes(`(P2) ${link}\n`));
  assert.ok((await copied('Copy Markdown')).includes(`[Replay](<${link}>)`));
  const { name, text } = await download(page, buttons(page, 'Download CSV'));
  assert.equal(name, 'smallball.csv');
  assert.ok(text.includes(`"${link}"`));
});

test('the downloaded file keeps a game from file://, and asks for nothing else', async (t) => {
  const page = await open('table.html');
  const { name, text } = await download(page, page.getByRole('link', { name: /^Download this page/ }));
  const address = saveToDisk(t, name, text);
  const requested = new Set();
  page.on('request', (request) => requested.add(request.url().split('?')[0]));
  await page.context().setOffline(true);

  await page.goto(address);
  await page.getByRole('link', { name: 'Classic' }).click();
  await bat(page, 'Triple');
  await press(page, 'Squeeze');
  await press(page, 'Ground to first');
  await page.goto(address);
  assert.equal(await textOf(page, 'scoreboard'), 'Top 1: Away 1, Home 0');
  const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href.split(/[?#]/)[0]));
  assert.deepEqual([...new Set([...requested, ...links])], [address]);
});
