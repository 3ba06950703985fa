// Models of the payoff rules that more than one chart leads to.
import { BATTER, has, leadRunner, only, R1, R3, range, up } from './model.test-helper.js';
import { around } from './sweep.test-helper.js';

export const INFIELD = range(1, 6);

export function throwHome({ injuryRoll }, ask) {
  const total = ask('homeTwoD6');
  const d100 = ask('d100');
  const safe = total <= 9 && total <= ask('runner3Run', around(total));
  const hurt = injuryRoll === 'either-zero' ? d100 < 10 || d100 % 10 === 0 : d100 === 0;
  const injury = hurt ? (safe ? 'catcher' : 'runner') : null;
  return { ball: 'ground', out: safe ? [] : [R3], runners: up(1), injury };
}

export function drawnIn(situation, ask) {
  const { bases, outs, d10Zero } = situation;
  const loaded = bases === '123';
  const total = ask('twoD6');
  if (total >= 11) return throwHome(situation, ask);
  if (total >= 9) return { ball: 'ground', hit: 1, runners: up(1) };
  if (total <= 5 && !loaded) return { ball: 'ground', out: [BATTER], runners: only({ [R1]: 2 }) };
  if (total <= 5) return { ball: 'ground', out: [R3, BATTER], runners: up(1) };
  if (!loaded || outs === 2) return { ball: 'ground', out: [R3], runners: up(1) };
  const d10 = ask('d10') || (d10Zero === 'ten' ? 10 : 0);
  const relayed = d10 > ask('batterRun', around(d10));
  return { ball: 'ground', out: relayed ? [R3, BATTER] : [R3], runners: up(1) };
}

const BUNT_ROWS = ['PO', 'DP', 'Lead', 'SH', 'MISS', 'E?'];
const LAST_ROLL = {
  A: [0, 2, 6, 92, 94, 99],
  B: [2, 5, 10, 90, 94, 99],
  C: [3, 6, 15, 89, 94, 99],
  D: [5, 9, 24, 87, 94, 99],
  F: [7, 14, 33, 84, 94, 99],
};
const ERROR_RATING = {
  1: 'pitcherE',
  2: 'catcherE',
  3: 'firstBaseE',
  4: 'pitcherE',
  5: 'thirdBaseE',
  6: 'catcherE',
};

export const buntRow = (grade, d100) => BUNT_ROWS[LAST_ROLL[grade].findIndex((last) => d100 <= last)];

/** The first and last roll of each row in a column. */
export const buntEdges = (grade) => [
  ...new Set([0, ...LAST_ROLL[grade].flatMap((last) => [last, (last + 1) % 100])]),
];

export function misplayed(fielderD6, ask) {
  const roll = ask('errorD6');
  return roll > ask(ERROR_RATING[fielderD6], around(roll, 6));
}

export function buntCall(row, { bases, misses }) {
  const lead = leadRunner(bases);
  return {
    PO: { ball: 'air', out: [BATTER] },
    DP: has(bases, R1)
      ? { ball: 'bunt', out: [lead, BATTER], runners: up(1) }
      : { ball: 'bunt', out: [BATTER] },
    Lead: { ball: 'bunt', out: [lead], runners: up(1) },
    SH: { ball: 'bunt', out: [BATTER], runners: up(1) },
    MISS: misses ? { ball: 'strikeout', out: [BATTER] } : { ball: 'miss' },
    'E?': { ball: 'bunt', error: true, runners: up(1) },
  }[row];
}
