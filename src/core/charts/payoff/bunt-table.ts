import { BATTER } from '../../model/bases.js';
import { ourReading, printed, type ChartTurn, type Row } from '../../model/chart.js';
import { range } from '../../model/dice.js';
import { BUNT_GRADES } from '../../model/inputs.js';
import { batted, HOLD, STILL, type Outcome } from '../../model/outcome.js';
import { nameFielder } from '../../text/fielders.js';
import { describeRolls } from '../../text/inputs.js';

export const GRADE_COLUMNS = /* @__PURE__ */ BUNT_GRADES.map((id) => ({ id, label: id }));

/** Each grade's lowest and highest roll, from A to F. */
function graded(...spans: [low: number, high: number][]): Pick<Row, 'rolls' | 'cells'> {
  const rolls = spans.map((span) => range(...span));
  return { rolls, cells: rolls.map(describeRolls) };
}

export const FIELDER_KEY = printed(
  'fielder-key',
  'A d6 picks the fielder: 1 or 4 is the pitcher, 2 or 6 the catcher, 3 the first baseman and 5 the third baseman.',
);
const OTHERS_ADVANCE = ourReading('others-advance', 'When the lead runner is out, the others move up.');
export const STILL_UP = ourReading('still-up', 'After one miss the batter may bunt again or swing away.');
export const BUNT_NOTES = [FIELDER_KEY, OTHERS_ADVANCE, STILL_UP];

/** The table that the sacrifice and the squeeze both read. */
export const BUNT_ROWS: Row[] = [
  {
    id: 'pop-out',
    label: 'PO',
    name: 'Pop-up',
    tone: 'bad',
    text: 'The batter is out and the runners hold.',
    ...graded([0, 0], [0, 2], [0, 3], [0, 5], [0, 7]),
  },
  {
    id: 'double-play',
    label: 'DP',
    name: 'Double play',
    tone: 'bad',
    text: 'The lead runner and the batter are out. With first empty, only the batter is, and the runners hold.',
    notes: [OTHERS_ADVANCE.code],
    ...graded([1, 2], [3, 5], [4, 6], [6, 9], [8, 14]),
  },
  {
    id: 'lead',
    label: 'Lead',
    name: 'Lead runner out',
    tone: 'bad',
    text: 'The batter is safe at first.',
    notes: [OTHERS_ADVANCE.code],
    ...graded([3, 6], [6, 10], [7, 15], [10, 24], [15, 33]),
  },
  {
    id: 'sacrifice',
    label: 'SH',
    name: 'Sacrifice',
    tone: 'good',
    text: 'The batter is out and the runners move up.',
    ...graded([7, 92], [11, 90], [16, 89], [25, 87], [34, 84]),
  },
  {
    id: 'miss',
    label: 'MISS',
    name: 'Missed',
    tone: 'none',
    text: 'The runners hold. A second miss is a strikeout.',
    notes: [STILL_UP.code],
    ...graded([93, 94], [91, 94], [90, 94], [88, 94], [85, 94]),
  },
  {
    id: 'error-check',
    label: 'E?',
    name: 'Possible error',
    tone: 'plain',
    text: 'If a d6 is over the fielder’s E, everybody is safe and moves up. If not, it’s a sacrifice.',
    ...graded([95, 99], [95, 99], [95, 99], [95, 99], [95, 99]),
  },
];

const ERROR_RATINGS = { 1: 'pitcherE', 2: 'catcherE', 3: 'firstBaseE', 5: 'thirdBaseE' } as const;
export const BUNT_INPUTS = ['d100', 'fielderD6', 'errorD6', ...Object.values(ERROR_RATINGS)] as const;

type BuntFielder = keyof typeof ERROR_RATINGS;

const FIELDERS_BY_D6: readonly BuntFielder[] = [1, 2, 3, 1, 5, 2];

export const fielderOf = (d6: number): BuntFielder => FIELDERS_BY_D6[d6 - 1] ?? 1;

function playMiss(turn: ChartTurn): Outcome {
  if (turn.ask('misses') > 0) return { ball: 'strikeout', tactic: 'bunt', out: [BATTER], gains: STILL };
  turn.note(STILL_UP);
  return { ball: 'miss', out: [], gains: STILL, carry: { misses: 1 } };
}

/** Plays a row of the table. On SH, `stands` can send the play on to Lead. */
export function playBuntRow(turn: ChartTurn, row: string, column: number, stands = () => true): Outcome {
  if (row === 'miss') return playMiss(turn);
  const fielder = turn.classify('fielderD6', fielderOf);
  turn.noteRoll('fielderD6', `so the ball goes to ${nameFielder(fielder)}`, 'fielder');
  if (row === 'pop-out') return { ...batted('pop', fielder, [BATTER], HOLD), tactic: 'bunt' };
  if (row === 'double-play' && !turn.on(1)) return batted('bunt', fielder, [BATTER], HOLD);
  if (row === 'error-check') {
    if (!turn.atMost('errorD6', ERROR_RATINGS[fielder]))
      return { ...batted('bunt', fielder, []), error: true };
    row = turn.take('sacrifice', column);
  }
  if (row === 'sacrifice') {
    if (stands()) return batted('bunt', fielder, [BATTER]);
    turn.take('lead', column);
  }
  const [lead = 1] = turn.runners;
  if (turn.runners.length > 1) turn.note(OTHERS_ADVANCE);
  return batted('bunt', fielder, row === 'double-play' ? [lead, BATTER] : [lead]);
}
