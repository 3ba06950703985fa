// A second, deliberately naive account of baseball. It imports nothing from the core, so the two can disagree.

export const BASES = ['---', '1--', '-2-', '--3', '12-', '1-3', '-23', '123'];
export const SITUATIONS = BASES.flatMap((bases) => [0, 1, 2].map((outs) => ({ bases, outs })));

export const [BATTER, R1, R2, R3] = [0, 1, 2, 3];

export const range = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
export const runnersOn = (bases) => [R1, R2, R3].filter((base) => bases[base - 1] !== '-');
export const has = (bases, runner) => runnersOn(bases).includes(runner);
export const leadRunner = (bases) => runnersOn(bases).at(-1);

export const hold = (runner) => runner;
export const up = (count) => (runner) => Math.min(4, runner + count);
export const only = (destinations) => (runner) => destinations[runner] ?? runner;
export const ifForced = (bases) => (runner) =>
  range(1, runner).every((base) => has(bases, base)) ? runner + 1 : runner;

const HITS = { 1: '1B', 2: '2B', 3: '3B', 4: 'HR' };
const ON_THE_GROUND = ['bunt', 'ground'];

function putOut(from, earlier, bases, { ball, doubledOff }) {
  if (from === BATTER) {
    if (ball === 'strikeout') return { from, to: 0, out: true, how: 'strikeout' };
    if (!ball) return { from, to: 1, out: true, how: undefined };
    return { from, to: 1, out: true, how: ON_THE_GROUND.includes(ball) ? 'force' : 'catch' };
  }
  if (doubledOff) return { from, to: from, out: true, how: 'doubled-off' };
  if (ball === 'miss' || ball === 'strikeout')
    return { from, to: from + 1, out: true, how: 'caught-stealing' };
  const forced = range(1, from).every((base) => has(bases, base)) && earlier.every((other) => other > from);
  return { from, to: from + 1, out: true, how: forced ? 'force' : 'tag' };
}

function resultOf({ ball, hit, error }, { outsBefore, made, runs, movedUp }) {
  if (ball === 'miss') return null;
  if (hit) return HITS[hit];
  if (ball === 'walk') return 'BB';
  if (ball === 'strikeout') return 'K';
  if (error) return ball === 'bunt' && outsBefore < 2 ? 'SH' : 'E';
  if (!made.includes(BATTER)) return 'FC';
  if (ball === 'bunt' && made.length === 1 && outsBefore < 2 && movedUp) return 'SH';
  if (ball === 'fly' && runs > 0) return 'SF';
  return 'OUT';
}

/**
 * What a play on a built-in chart must come to, where no run ever counts on a third out.
 *
 * `call.ball` is bunt, ground, fly, air, miss, strikeout or walk, where known; `call.out` lists who is out, in order;
 * `call.runners` gives each other runner's destination; `call.hit` is the batter's bases on a hit.
 */
export function settle({ bases, outs: outsBefore }, call) {
  const { ball, out = [], runners = hold, hit, error = false, injury = null } = call;
  const made = out.slice(0, 3 - outsBefore);
  const outs = outsBefore + made.length;
  const putOuts = made.map((from, i) => putOut(from, made.slice(0, i), bases, call));
  const batterTo = ball === 'miss' ? 0 : (hit ?? 1);
  const others = [BATTER, ...runnersOn(bases)]
    .filter((from) => !out.includes(from))
    .map((from) => ({ from, to: from === BATTER ? batterTo : runners(from), out: false }));
  const standing = outs === 3 ? [] : others.map(({ to }) => to);
  const runs = standing.filter((to) => to === 4).length;
  const movedUp = others.some(({ from, to }) => from !== BATTER && to > from);
  const result = resultOf(call, { outsBefore, made, runs, movedUp });
  const gidp =
    ON_THE_GROUND.includes(ball) && made.length === 2 && made[0] !== BATTER && putOuts[0].how === 'force';
  return {
    putOuts,
    others,
    spared: out.slice(made.length),
    bases: [1, 2, 3].map((base) => (standing.includes(base) ? base : '-')).join(''),
    outs,
    runs,
    scoring: {
      result,
      atBat: ![null, 'BB', 'SH', 'SF'].includes(result),
      rbi: gidp || result === 'E' ? 0 : runs,
      gidp,
      error,
    },
    carry: ball === 'miss' ? (outs === 3 ? {} : { misses: 1 }) : null,
    injury,
  };
}
