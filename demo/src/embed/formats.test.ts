import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse } from 'node-html-parser';
import { FORMATS, type Format, type Order, type Output } from './formats.js';
import { readSettings, type Settings } from './settings.js';

function write(format: Format, given: Record<string, string> = {}, order: Partial<Order> = {}) {
  const fields = new URLSearchParams(given);
  const settings = readSettings(fields) as Settings;
  const site = new URL('https://example.com/ball/');
  return FORMATS[format]({ settings, fields, site, source: 'run()', height: 700, ...order });
}
const codeOf = (...args: Parameters<typeof write>) => (write(...args) as Output).code;

const MARKUP = '<b>é</b> & "a|b" *c*';
const house = { element: 'house-chart', name: MARKUP, table: `Roll\tNote\n1-6\t${MARKUP}` };

test('the snippet loads the site’s files, and holds a table and a link', () => {
  const page = parse(codeOf('snippet', { ruleset: 'classic', bases: '12-', outs: '1' }));
  const chart = page.querySelector('bunt-chart')!;
  assert.deepEqual(chart.attributes, { ruleset: 'classic', bases: '12-', outs: '1' });
  assert.equal(
    page.querySelector('script')!.attributes.src,
    'https://example.com/ball/build/elements/bunt-chart.js',
  );
  assert.equal(page.querySelector('link')!.attributes.href, 'https://example.com/ball/build/smallball.css');
  assert.equal(chart.querySelectorAll('tr').length, 9);
  assert.equal(
    chart.querySelector('a')!.attributes.href,
    'https://example.com/ball/frame.html?ruleset=classic&bases=12-&outs=1',
  );
});

test('the snippet has no blank line, which would end it in a Markdown post', () => {
  assert.doesNotMatch(codeOf('snippet', { element: 'baseball-game' }), /\n\s*\n/);
});

test('a plain table states the ruling that was chosen', () => {
  const code = codeOf('markdown', { element: 'out-chart', chart: 'payoff/infield-in', 'd10-zero': 'ten' });
  assert.match(code, /Ruling: .*d10’s 0 counts as 10\./);
});

test('an author’s text stays text, in ASCII, in every kind of HTML', () => {
  for (const format of ['inline', 'snippet', 'iframe', 'html'] as const) {
    const code = codeOf(format, house);
    const page = parse(code);
    assert.match(code, /^[\n -~]+$/);
    assert.equal(page.querySelector('b'), null);
    assert.equal(
      page.querySelector('iframe')?.attributes.title ?? page.querySelectorAll('td')[1]!.text,
      MARKUP,
    );
  }
});

test('an author’s text stays in its cell in Markdown', () => {
  assert.ok(codeOf('markdown', house).includes('| 1-6 | &lt;b&gt;é&lt;/b&gt; &amp; "a\\|b" \\*c\\* |'));
});

test('an address on the author’s computer is warned of, and a path on his disk is not linked', () => {
  for (const format of ['inline', 'snippet', 'iframe', 'html', 'markdown'] as const) {
    assert.equal((write(format) as Output).warning, undefined);
    assert.match(
      `${(write(format, {}, { site: new URL('http://localhost/') }) as Output).warning}`,
      /this computer/,
    );
  }
  assert.doesNotMatch(codeOf('inline', {}, { site: new URL('file:///home/me/') }), /file:/);
});

test('with no site, only the formats that need one are refused', () => {
  const refused = Object.keys(FORMATS).filter(
    (name) => 'status' in write(name as Format, {}, { site: undefined }),
  );
  assert.deepEqual(refused, ['snippet', 'iframe']);
});

test('a chart too long for a link says so', () => {
  const long = { ...house, table: `Roll,Note\n1-6,${'word '.repeat(2000)}` };
  assert.match(Object(write('iframe', long)).message, /too long for a link/);
  assert.match(Object(write('html', long)).warning, /too long for a link/);
  assert.doesNotMatch(codeOf('html', long), /<a /);
});

test('a plain table has borders and padding, names its dice, and says what A to F are', () => {
  const page = parse(codeOf('html', { chart: 'payoff/sacrifice' }));
  assert.ok(
    page.querySelectorAll('th, td').every(({ attributes }) => /border.*padding/.test(attributes.style)),
  );
  assert.match(page.text, /d100.*A to F are bunt grades/);
  assert.match(codeOf('markdown', { chart: 'payoff/bunt-for-hit' }), /two d6 and a d10/);
});

test('an author’s text holds nothing that a template or a shortcode would act on', () => {
  const name = '{{ a }} {% b %} {# c [gallery]';
  for (const format of Object.keys(FORMATS) as Format[]) {
    assert.doesNotMatch(codeOf(format, { ...house, name }), /\{|\[gallery\]/, format);
  }
});

test('the snippet has no style attribute, which a strict policy would report', () => {
  assert.doesNotMatch(codeOf('snippet', { element: 'baseball-game' }), /style=/);
});

test('only known ratings become attributes', () => {
  assert.equal(
    codeOf('shortcode', { 'bunt-grade': 'B', 'pinch-hitter': 'true', onclick: 'go()', accent: '#002266' }),
    '[smallball element="bunt-chart" ruleset="payoff" bunt-grade="B" pinch-hitter="true" accent="#002266" on-accent="#ffffff"]',
  );
});
