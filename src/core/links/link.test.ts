import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decodePlay, encodePlay, resolve } from '../index.js';
import { fixture } from '../testing/fixture.test-helper.js';
import { completePlays, partialPlays, SEEDED } from '../testing/plays.test-helper.js';

const doublePlay = {
  chart: 'payoff/ground-out',
  bases: '1-3',
  outs: 0,
  inputs: { fielder: 6, twoD6: [2, 3], batterDp: 7, pitcherDp: 12 },
};
const anyPlay = fc.oneof(completePlays, partialPlays);

function opened(text) {
  const decoded = decodePlay(text);
  assert.equal(decoded.status, 'ok', `${text}: ${decoded.message}`);
  return decoded.play;
}

function refusal(text) {
  const decoded = decodePlay(text);
  assert.equal(decoded.status, 'invalid', `${text} opened`);
  return decoded.message;
}

test('a link gives the result that its play gave, and encodes to itself', () =>
  fc.assert(
    fc.property(anyPlay, (play) => {
      const text = encodePlay(play);
      assert.deepEqual(resolve(opened(text)), resolve(play));
      assert.equal(encodePlay(opened(text)), text);
    }),
    { ...SEEDED, numRuns: 1000 },
  ));

test('a link passes through a URL unchanged', () =>
  fc.assert(
    fc.property(anyPlay, (play) => {
      const text = encodePlay(play);
      assert.equal(new URL(`https://example.com/#${text}`).hash, `#${text}`);
      assert.doesNotMatch(text, /[\s"'<>#]/);
    }),
    { ...SEEDED, numRuns: 300 },
  ));

test('a link keeps the faces of the dice and can be read by eye', () => {
  const text = encodePlay(doublePlay);
  assert.deepEqual(opened(text).inputs.twoD6, [2, 3]);
  assert.match(text, /ground-out/);
});

for (const [chart, bases, inputs, conditions, rulings] of [
  [
    'classic/squeeze',
    '123',
    { batterCard: 'ground-short' },
    { pitcherCard: 'other' },
    { loadedSqueezeGrounder: 'all-hold' },
  ],
  ['payoff/ground-out', '--3', { fielder: 6, runner3Run: 7 }, { infieldIn: false }, {}],
  ['payoff/infield-in', '123', { fielder: 6, twoD6: 7, d10: 0, batterRun: 5 }, {}, { d10Zero: 'zero' }],
  ['payoff/play-at-home', '--3', { fielder: 6, homeTwoD6: 12, d100: 10 }, {}, { injuryRoll: 'double-zero' }],
  [
    'payoff/line-out',
    '123',
    { fielder: 4, hitAndRun: true },
    { infieldIn: false },
    { closestRunner: 'to-fielder' },
  ],
  [
    'payoff/squeeze',
    '--3',
    { d100: 90 },
    { squeeze: 'suicide', misses: 0 },
    { squeezeOtherwise: 'run-check' },
  ],
  ['payoff/bunt-for-hit', '---', { twoD6: 7, d10: 9 }, { pinchHitter: false, buntedForHit: false }, {}],
]) {
  test(`a ${chart} link writes the defaults it read`, () => {
    const play = opened(encodePlay({ chart, bases, outs: 0, inputs }));
    assert.deepEqual(play.inputs, { ...play.inputs, ...inputs, ...conditions });
    assert.deepEqual({ ...play.rulings }, { ...play.rulings, ...rulings });
  });
}

test('a link cut off anywhere is invalid', () =>
  fc.assert(
    fc.property(anyPlay, (play) => {
      const text = encodePlay(play);
      for (let length = 0; length < text.length; length++) refusal(text.slice(0, length));
    }),
    { ...SEEDED, numRuns: 60 },
  ));

test('a cut link says that it was cut', () => {
  assert.match(refusal(encodePlay(doublePlay).slice(0, -8)), /cut|incomplete/i);
});

test('a link from a newer version says so', () => {
  for (const version of ['2', '10'])
    assert.match(refusal(encodePlay(doublePlay).replace('1', version)), /newer/i);
});

test('a link over 4 kB is refused', () => {
  assert.match(
    refusal(encodePlay(doublePlay).replace('~end', `${'~d10_0'.repeat(700)}~end`)),
    /4 kB|too long/i,
  );
});

test('a link opens after an editor or a tracker has handled it', () => {
  const text = encodePlay(doublePlay);
  for (const handled of [
    text.replaceAll('&', '&amp;'),
    `${text}&utm_source=newsletter&utm_medium=email`,
    `${text}?fbclid=IwAR0-x_y`,
    `${text}&outs=2`,
    ...['.', ').', ',', '!”', '%29.', '%E2%80%9D', ']'].map((punctuation) => text + punctuation),
    `${text}&gclid=abc`.replaceAll('&', '&amp;'),
  ]) {
    assert.deepEqual(opened(handled), opened(text));
  }
});

test('a damaged link never throws, and never opens as an invalid play', () => {
  const text = encodePlay(doublePlay);
  fc.assert(
    fc.property(
      fc.nat(text.length),
      fc.nat(4),
      fc.oneof(fc.string(), fc.constantFrom('%', '%E0', '__proto__')),
      (at, cut, patch) => {
        const decoded = decodePlay(text.slice(0, at) + patch + text.slice(at + cut));
        assert.ok(decoded.status === 'invalid' || resolve(decoded.play).status !== 'invalid');
      },
    ),
    SEEDED,
  );
});

// Links are published and outlive releases: add to this fixture, but never change an entry.
for (const { link, ...expected } of fixture('links/version-1.json')) {
  test(`still opens ${link.slice(0, 60)}`, () => {
    const { bases, outs, runs, scoring } = resolve(opened(link));
    assert.deepEqual({ bases, outs, runs, result: scoring.result }, expected);
  });
}
