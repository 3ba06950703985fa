import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useHost } from '../support/host.js';
import { BUNT, EVERYTHING, game, SCRIPT, TAGS } from '../support/markup.js';
import { axeViolations, button, drawn, firstChart, sacrifice, sidewaysScroll } from '../support/page.js';

const host = useHost();

const styled = (css, options) => ({
  head: `<style>${css}</style>${SCRIPT}`,
  reducedMotion: 'reduce',
  ...options,
});

async function played(t, body, options) {
  const page = await host.open(t, body, options);
  await sacrifice(firstChart(page));
  return page;
}

const stylesOf = (locator, property) =>
  locator.evaluateAll(
    (elements, name) => elements.map((element) => getComputedStyle(element)[name]),
    property,
  );

const TEXT = 'bunt-chart :is(td, th, button, input, p):visible';

test('a root size of 62.5% and a heavy reset leave the text like the text around it', async (t) => {
  const article = 'body { font: 18px Georgia, serif; color: #203040 }';
  const reset =
    'html { font-size: 62.5% } body * { margin: 0; padding: 0; border: 0; font: inherit } td, button { display: none }';
  const plain = await played(t, BUNT, styled(article));
  const page = await played(t, BUNT, styled(article + reset));
  const sizes = await stylesOf(page.locator(TEXT), 'fontSize');
  assert.deepEqual(sizes, await stylesOf(plain.locator(TEXT), 'fontSize'));
  assert.ok(Math.min(...sizes.map(parseFloat)) >= 13, `${sizes}`);
  assert.deepEqual([...new Set(await stylesOf(page.locator(TEXT), 'fontFamily'))], ['Georgia, serif']);
});

for (const [name, colorScheme, css] of [
  ['dark page on a light system', 'light', 'html { background: #15171a; color: #e8e8e8 }'],
  ['light page on a dark system', 'dark', 'html { background: #fff; color: #222 }'],
  ['page with grey text', 'light', 'html { background: #fff; color: #555 }'],
]) {
  test(`contrast follows a ${name}`, async (t) => {
    const page = await played(t, BUNT + game('controls'), styled(css, { colorScheme }));
    assert.deepEqual(await axeViolations(page, { runOnly: ['color-contrast'] }), []);
  });
}

/** Whether a change alters how a part of the page looks. */
async function changesLook(area, change) {
  const before = await area.screenshot();
  await change();
  return !before.equals(await area.screenshot());
}

const DIAMOND = '<diamond-view id="picture" readonly bases="---"></diamond-view>';

async function assertRunnerAndRowShow(page) {
  const picture = page.locator('#picture');
  const addRunner = () => picture.evaluate((diamond) => diamond.setAttribute('bases', '-2-'));
  assert.ok(await changesLook(picture.locator('svg').first(), addRunner), 'the runner');
  const row = await page.locator('tr[aria-current=true]').first().elementHandle();
  const unmark = () => row.evaluate((marked) => marked.removeAttribute('aria-current'));
  assert.ok(await changesLook(row, unmark), 'the marked row');
}

test('in forced colours the runners, the marked row and focus stay visible', async (t) => {
  const page = await played(t, BUNT + DIAMOND, styled('', { forcedColors: 'active' }));
  await assertRunnerAndRowShow(page);
  for (const name of ['Next play', 'Second base']) {
    await page.evaluate(() => document.activeElement.blur());
    assert.ok(await changesLook(firstChart(page), () => button(page, name).focus()), `focus on ${name}`);
  }
});

test('with reduced motion nothing moves', async (t) => {
  const animationsAfterRoll = async (reducedMotion) => {
    const page = await host.open(t, game('seed="1"'), { reducedMotion });
    await drawn(page);
    // Stopping the clock keeps even a short animation there to be counted.
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await button(page, 'Roll').dispatchEvent('click');
    await drawn(page);
    return page
      .locator('*')
      .evaluateAll((elements) => elements.flatMap((element) => element.getAnimations()).length);
  };
  assert.ok((await animationsAfterRoll('no-preference')) > 0);
  assert.equal(await animationsAfterRoll('reduce'), 0);
});

test('printed with backgrounds off, the runners and the marked row show', async (t) => {
  const page = await played(t, BUNT + DIAMOND, styled(''));
  await page.emulateMedia({ media: 'print' });
  await page.locator('*').evaluateAll((elements) => {
    for (const element of elements) element.style.setProperty('background', 'none', 'important');
  });
  await assertRunnerAndRowShow(page);
});

/** What sticks out of the page or is cut off by its box, leaving out text meant only for screen readers. */
const overflowing = (page) =>
  page.locator('body :visible').evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const isCut =
          getComputedStyle(element).overflowX !== 'visible' && element.scrollWidth > element.clientWidth + 1;
        const isDrawn = width > 1 && element instanceof HTMLElement;
        return isDrawn && (isCut || left < -1 || right > document.documentElement.clientWidth + 1);
      })
      .map((element) => `${element.getRootNode().host?.localName} ${element.cloneNode().outerHTML}`),
  );

test('in 280 px nothing is clipped and the page does not scroll sideways', async (t) => {
  const tabs = ['infield-in', 'play-at-home', 'fly-out'].map(
    (id) => `<out-chart chart="payoff/${id}"></out-chart>`,
  );
  const viewport = { width: 280, height: 700 };
  const page = await played(t, EVERYTHING + tabs.join(''), styled('body { margin: 0 }', { viewport }));
  await sacrifice(firstChart(page.locator('baseball-game')));
  // The second is among the widest faces that a blog is likely to have.
  for (const face of ['serif', '"DejaVu Serif", Verdana']) {
    await page.evaluate((family) => (document.body.style.fontFamily = family), face);
    assert.equal(await sidewaysScroll(page), 0, face);
    assert.deepEqual(await overflowing(page), [], face);
  }
});

test('a 280 px sidebar on a wide page holds every element', async (t) => {
  const page = await played(t, `<aside>${EVERYTHING}</aside>`, styled('aside { width: 280px }'));
  assert.equal(await page.locator('body > aside').evaluate(({ scrollWidth }) => scrollWidth), 280);
});

test('a parent that shrinks to fit does not collapse an element', async (t) => {
  const parents = [
    'display: flex',
    'display: inline-block',
    'float: left',
    'display: table',
    'display: grid; justify-items: center',
  ];
  const tags = ['bunt-chart', 'diamond-view'];
  const body = parents.flatMap((style) => tags.map((tag) => `<div style="${style}"><${tag}></${tag}></div>`));
  const page = await host.open(t, body.join(''));
  await drawn(page);
  const collapsed = await page
    .locator('body > div > *')
    .evaluateAll((elements) =>
      elements
        .filter(({ localName, offsetWidth }) => offsetWidth < (localName === 'bunt-chart' ? 260 : 120))
        .map((element) => `${element.localName} in ${element.parentElement.style.cssText}`),
    );
  assert.deepEqual(collapsed, []);
});

test('centred, uppercase, indented or unwrapped text around a chart does not reach into it', async (t) => {
  const loud = `body { text-align: center; text-transform: uppercase; text-indent: 3em; white-space: pre;
    letter-spacing: 0.2em; word-break: break-all; line-height: 0 }`;
  const boxesUnder = async (css) =>
    (await played(t, BUNT, styled(css))).locator(TEXT).evaluateAll((elements) =>
      elements.map((element) => {
        const { textAlign, textTransform } = getComputedStyle(element);
        return `${element.localName} ${element.offsetWidth}x${element.offsetHeight} ${textAlign} ${textTransform}`;
      }),
    );
  assert.deepEqual(await boxesUnder(loud), await boxesUnder(''));
});

test('on a right-to-left page first base stays on the right, and ranges read low to high', async (t) => {
  const page = await host.open(t, '<div dir="rtl"><bunt-chart></bunt-chart></div>');
  const [first, third] = await Promise.all(
    ['First base', 'Third base'].map((name) => button(page, name).boundingBox()),
  );
  assert.ok(first.x > third.x);
  assert.deepEqual([...new Set(await stylesOf(page.locator('td'), 'direction'))], ['ltr']);
});

test('the hidden attribute hides every element, before and after the script', async (t) => {
  const head = '<link rel="stylesheet" href="/dist/smallball.css">';
  const page = await host.open(t, TAGS.map((tag) => `<${tag} hidden></${tag}>`).join(''), { head });
  const displays = () => stylesOf(page.locator('body > *'), 'display');
  assert.deepEqual(
    await displays(),
    TAGS.map(() => 'none'),
  );
  await page.addScriptTag({ url: '/dist/smallball.js' });
  assert.deepEqual(
    await displays(),
    TAGS.map(() => 'none'),
  );
});
