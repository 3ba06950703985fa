import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heard, useHost } from '../support/host.js';
import { button, drawn, firstChart, part, typeInto } from '../support/page.js';

const host = useHost();

const BASES = {
  '1-3': [
    '1-3',
    '13',
    '1,3',
    '1 3',
    '103',
    '1_3',
    '1–3',
    '1st and 3rd',
    'First & Third',
    'corners',
    ' CORNERS ',
    '“1-3”',
  ],
  '1--': ['1--', '1', '1—', 'first'],
  123: ['123', 'loaded'],
  '---': ['---', 'empty', 'none', ''],
};

for (const [bases, spellings] of Object.entries(BASES)) {
  test(`every spelling of the bases ${bases} means the same`, async (t) => {
    const page = await host.open(
      t,
      spellings.map((text) => `<baseball-game bases="${text}"></baseball-game>`).join(''),
    );
    await drawn(page);
    const read = await page
      .locator('baseball-game')
      .evaluateAll((games) => games.map(({ error, state }) => error ?? state.bases));
    assert.deepEqual(
      read,
      spellings.map(() => bases),
    );
  });
}

test('letter case, spaces and an editor’s curly quotes do not matter', async (t) => {
  const markup = `<BUNT-CHART RULESET=" Payoff " Chart="Payoff/Sacrifice" bases=“12-” outs=”1” bunt-grade=‘b’ d10-zero=" TEN"></BUNT-CHART>`;
  const page = await host.open(t, markup);
  await typeInto(firstChart(page), 'd100', '50');
  await typeInto(firstChart(page), 'fielderD6', ' 1 ');
  const [{ play }] = await heard(page);
  assert.deepEqual(
    [play.chart, play.bases, play.outs, play.inputs.buntGrade],
    ['payoff/sacrifice', '12-', 1, 'B'],
  );
});

test('a boolean written as "false" is false', async (t) => {
  const flags = (value) =>
    `compact="${value}" readonly="${value}" collapsed="${value}" infield-in="${value}"`;
  const page = await host.open(
    t,
    ['', flags('false'), flags(' False ')].map((given) => `<out-chart ${given}></out-chart>`).join(''),
  );
  await drawn(page);
  const [plain, ...others] = await Promise.all(
    (await page.locator('out-chart').all()).map((chart) => chart.ariaSnapshot()),
  );
  assert.match(plain, /table/);
  assert.deepEqual(others, [plain, plain]);
});

test('a d100 is read with or without its leading zero', async (t) => {
  const spellings = ['00', '0', '07', '7'];
  const page = await host.open(t, '<bunt-chart bunt-grade="A"></bunt-chart>'.repeat(spellings.length));
  for (const [index, chart] of (await page.locator('bunt-chart').all()).entries()) {
    await typeInto(chart, 'd100', spellings[index]);
    await typeInto(chart, 'fielderD6', '1');
  }
  assert.deepEqual(
    (await heard(page)).map(({ play }) => play.inputs.d100),
    [0, 0, 7, 7],
  );
});

for (const [name, value, accepted, mended] of [
  ['bases', '101', /1-3/, '12-'],
  ['outs', '3', /0, 1 or 2/, '2'],
  ['bunt-grade', 'E', /A, B, C, D or F/, 'F'],
  ['ruleset', 'modern', /payoff or classic/, 'classic'],
]) {
  test(`${name}="${value}" gets a message that names the value and what is accepted`, async (t) => {
    const page = await host.open(t, `<bunt-chart ${name}="${value}"></bunt-chart>`);
    const message = await part(page, 'error').innerText();
    assert.ok(message.includes(value), message);
    assert.match(message, accepted);
    assert.equal(await firstChart(page).evaluate(({ error }) => error), message);
    assert.deepEqual(
      (await heard(page, 'error')).map((detail) => detail.message),
      [message],
    );
    assert.equal(await page.getByRole('button').count(), 0);

    await firstChart(page).evaluate((chart, attribute) => chart.setAttribute(...attribute), [name, mended]);
    await button(page, 'Roll').waitFor();
    assert.equal(await firstChart(page).evaluate(({ error }) => error), null);
  });
}
