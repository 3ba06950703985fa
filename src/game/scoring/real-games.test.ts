import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixture } from '../../core/testing/fixture.test-helper.js';
import { boxScore, encodeGame, newGame, readGame } from '../index.js';
import { after } from '../testing/api.test-helper.js';

const { games } = fixture('games/real-games.json');
const replayed = games.map(({ teams, actions }) => after(newGame({ teams }), ...actions));

/** Our figures, cut to those that the official record gives. */
function like(official, ours) {
  if (Array.isArray(official)) return ours.map((item) => like(official[0], item));
  if (typeof official !== 'object') return ours;
  const keys = Object.keys(official).filter((key) => key !== 'er');
  return Object.fromEntries(keys.map((key) => [key, like(official[key], ours[key])]));
}

/** The record lists pitchers by their place in the batting order, and we as they came in. */
const byName = (side) => ({
  ...side,
  pitchers: side.pitchers.toSorted((a, b) => a.name.localeCompare(b.name)),
});

for (const [index, { id, official }] of games.entries()) {
  const game = replayed[index];

  test(`${id} gives the official figures`, () => {
    const box = boxScore(game);
    assert.equal(game.position.over, true);
    for (const side of ['away', 'home']) {
      // The record leaves out those who never came to bat, and has no figure but 0 for them.
      const isListed = ({ name, ab, r, bb, sb, cs, hbp, sh, sf }) =>
        ab + r + bb + sb + cs + hbp + sh + sf > 0 ||
        official[side].batters.some((line) => line.name === name);
      const ours = { ...box[side], batters: box[side].batters.filter(isListed) };
      assert.deepEqual(like(official[side], byName(ours)), like(official[side], byName(official[side])));
    }
    assert.equal(box.loss, official.loss);
  });

  test(`${id} comes back whole from at most 4 kB of text`, () => {
    const text = encodeGame(game);
    assert.ok(text.length <= 4000, `${text.length}`);
    assert.deepEqual(readGame(text), { status: 'ok', game });
  });
}

test('earned runs, which are a scorer’s judgement, agree for every pitcher', (t) => {
  const lines = games.flatMap(({ id, official }, index) =>
    ['away', 'home'].flatMap((side) =>
      official[side].pitchers.map(({ name, er }) => ({
        id,
        name,
        er,
        ours: boxScore(replayed[index])[side].pitchers.find((line) => line.name === name).er,
      })),
    ),
  );
  const differing = lines.filter(({ er, ours }) => er !== ours);
  t.diagnostic(`${lines.length - differing.length} of ${lines.length} agree.`);
  assert.deepEqual(differing, []);
});
