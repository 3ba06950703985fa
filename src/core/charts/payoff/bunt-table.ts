import { BATTER } from '../../model/bases.js';
import { ourReading, printed, row, type ChartTurn, type Row } from '../../model/chart.js';
import { range } from '../../model/dice.js';
import { BUNT_GRADES } from '../../model/inputs.js';
import { batted, HOLD, STILL, type Outcome } from '../../model/outcome.js';
import { describeRolls } from '../../text/inputs.js';
import { FIELDER_NAMES } from '../../text/results.js';

export const GRADE_COLUMNS = BUNT_GRADES.map((id) => ({ id, label: id }));

/** Each grade's lowest and highest roll, from A to F. */
function graded(id: string, label: string, text: string, ...spans: [low: number, high: number][]): Row {
  const rolls = spans.map((span) => range(...span));
  return { ...row(id, label, text, ...rolls.map(describeRolls)), rolls };
}

/** The table that the sacrifice and the squeeze both read. */
// prettier-ignore
export const BUNT_ROWS = [
  graded('pop-out', 'PO', 'Popped up: batter out; all hold.',
    [0, 0], [0, 2], [0, 3], [0, 5], [0, 7]),
  graded('double-play', 'DP', 'Lead runner out, then the batter. With first base empty: batter out; all hold.',
    [1, 2], [3, 5], [4, 6], [6, 9], [8, 14]),
  graded('lead', 'Lead', 'Lead runner out; batter safe.',
    [3, 6], [6, 10], [7, 15], [10, 24], [15, 33]),
  graded('sacrifice', 'SH', 'Batter out; all up one.',
    [7, 92], [11, 90], [16, 89], [25, 87], [34, 84]),
  graded('miss', 'MISS', 'All hold. A second miss is a strikeout.',
    [93, 94], [91, 94], [90, 94], [88, 94], [85, 94]),
  graded('error-check', 'E?', 'A d6 above the fielder’s E is an error: all safe, up one. Otherwise SH.',
    [95, 99], [95, 99], [95, 99], [95, 99], [95, 99]),
];

export const FIELDER_KEY = printed(
  'fielder-key',
  'Fielder d6: 1 or 4 pitcher, 2 or 6 catcher, 3 first, 5 third.',
);
const OTHERS_ADVANCE = ourReading('others-advance', 'When the lead runner is out, the others move up one.');
const STILL_UP = ourReading('still-up', 'After one miss the batter may bunt again or swing.');
export const BUNT_NOTES = [FIELDER_KEY, OTHERS_ADVANCE, STILL_UP];

const ERROR_RATINGS = { 1: 'pitcherE', 2: 'catcherE', 3: 'firstBaseE', 5: 'thirdBaseE' } as const;
export const BUNT_INPUTS = ['d100', 'fielderD6', 'errorD6', ...Object.values(ERROR_RATINGS)] as const;

type BuntFielder = keyof typeof ERROR_RATINGS;

const FIELDERS_BY_D6: readonly BuntFielder[] = [1, 2, 3, 1, 5, 2];

export const fielderOf = (d6: number): BuntFielder => FIELDERS_BY_D6[d6 - 1] ?? 1;

/** Plays a row of the table. On SH, `stands` can send the play on to Lead. */
export function playBuntRow(turn: ChartTurn, row: string, column: number, stands = () => true): Outcome {
  if (row === 'miss') {
    if (turn.ask('misses'))
      return {
        ball: 'strikeout',
        phrase: 'Strikeout on a second missed bunt',
        out: [0],
        gains: STILL,
      };
    turn.note(STILL_UP);
    return { ball: 'miss', out: [], gains: STILL, carry: { misses: 1 } };
  }
  const fielder = turn.classify('fielderD6', fielderOf);
  turn.noteRoll('fielderD6', `the ball goes to ${FIELDER_NAMES[fielder - 1]}`, 'fielder');
  if (row === 'pop-out') return { ...batted('pop', fielder, [0], HOLD), phrase: 'Bunt popped up' };
  if (row === 'double-play' && !turn.on(1)) return batted('bunt', fielder, [0], HOLD);
  if (row === 'error-check') {
    if (!turn.atMost('errorD6', ERROR_RATINGS[fielder]))
      return { ...batted('bunt', fielder, []), error: true };
    row = turn.take('sacrifice', column);
  }
  if (row === 'sacrifice') {
    if (stands()) return batted('bunt', fielder, [0]);
    turn.take('lead', column);
  }
  const [lead = 1] = turn.runners;
  if (turn.runners.length > 1) turn.note(OTHERS_ADVANCE);
  return batted('bunt', fielder, row === 'double-play' ? [lead, BATTER] : [lead]);
}
