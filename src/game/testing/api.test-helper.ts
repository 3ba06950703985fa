import assert from 'node:assert/strict';
import { act } from '../index.js';

export const plain = (atBat) => ({ type: 'play', play: { chart: 'basic/at-bat', inputs: { atBat } } });

export const chart = (id, inputs) => ({ type: 'play', play: { chart: id, inputs } });

/** Moves are written `1-3`, or `1x2` for an out, with any cause or kind of out after a space. */
export function event(batter, moves, more) {
  const parse = (text) => {
    const [, from, mark, to, word] = /^(\d)([-x])(\d) ?(.*)$/.exec(text);
    const detail = word && { [['force', 'tag'].includes(word) ? 'how' : 'cause']: word };
    return { from: +from, to: +to, ...(mark === 'x' && { out: true }), ...detail };
  };
  return { type: 'event', ...(batter && { batter }), moves: moves.map(parse), ...more };
}

/** The game after these actions. A word is a plain result. */
export const after = (game, ...actions) =>
  actions.flat().reduce((before, action) => {
    const answer = act(before, typeof action === 'string' ? plain(action) : action);
    assert.equal(answer.status, 'ok', `${JSON.stringify(action)}: ${answer.message}`);
    return answer.game;
  }, game);

export const outs = (count) => Array(count).fill('out');

/** Its players are A1 to A9 and AP for the name A, and each batter's RUN is his slot. */
export const team = (name) => ({
  name,
  lineup: [2, 3, 4, 5, 6, 7, 8, 9, 'DH'].map((position, i) => ({
    name: `${name}${i + 1}`,
    position,
    run: i + 1,
    dp: 7,
    bunt: 'B',
    e: i % 7,
  })),
  pitcher: { name: `${name}P`, dp: 8, e: 2 },
});

export const TEAMS = { away: team('A'), home: team('H') };

/** The fields of `value` that `released` has too, since a later version may only add. */
function likeReleased(released, value) {
  if (typeof released !== 'object' || !released || !value) return value;
  if (Array.isArray(released)) return value.map((item, index) => likeReleased(released[index], item));
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, likeReleased(released[key], value[key])]),
  );
}

const withoutRowWords = (step) => (step.code === 'row' ? { ...step, text: '' } : step);

/** Leaves out what is worked out afresh: a row's and a substitution's words, and the ratings that await the side in the field. */
const asRecorded = (log) =>
  log.map(
    ({
      before: {
        waiting: { batter, bunted },
        ...before
      },
      ...entry
    }) => ({
      ...entry,
      before: { ...before, waiting: { batter, bunted } },
      ...(entry.result.steps && {
        result: { ...entry.result, steps: entry.result.steps.map(withoutRowWords) },
      }),
      ...(entry.type === 'substitute' && { result: { ...entry.result, summary: '' } }),
    }),
  );

export function assertSameLog(log, released) {
  assert.deepEqual(likeReleased(asRecorded(released), asRecorded(log)), asRecorded(released));
}

export const reliever = (side, name) => ({ type: 'substitute', side, player: { name, position: 1 } });
