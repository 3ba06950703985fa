import { ourReading, printed, row } from '../../chart.js';
import { BUNT_GRADES } from '../../inputs.js';
import { batted, HOLD, STILL, type Outcome } from '../../outcome.js';
import { FIELDER_NAMES } from '../../summary.js';
import type { Turn } from '../../turn.js';

export const GRADE_COLUMNS = BUNT_GRADES.map((id) => ({ id, label: id }));

/** The table that the sacrifice and the squeeze both read. */
export const BUNT_ROWS = [
  row('pop-out', 'PO', 'Popped up: batter out; all hold.', '0', '0-2', '0-3', '0-5', '0-7'),
  row(
    'double-play',
    'DP',
    'Lead runner out, then the batter. With first base empty: batter out; all hold.',
    '1-2',
    '3-5',
    '4-6',
    '6-9',
    '8-14',
  ),
  row('lead', 'Lead', 'Lead runner out; batter safe.', '3-6', '6-10', '7-15', '10-24', '15-33'),
  row('sacrifice', 'SH', 'Batter out; all up one.', '7-92', '11-90', '16-89', '25-87', '34-84'),
  row('miss', 'MISS', 'All hold. A second miss is a strikeout.', '93-94', '91-94', '90-94', '88-94', '85-94'),
  row(
    'error-check',
    'E?',
    'A d6 above the fielder’s E is an error: all safe, up one. Otherwise SH.',
    ...BUNT_GRADES.map(() => '95-99'),
  ),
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

export const fielderOf = (d6: number): BuntFielder => (d6 === 4 ? 1 : d6 === 6 ? 2 : (d6 as BuntFielder));

/** Plays a row of the table. On SH, `stands` can send the play on to Lead. */
export function playBuntRow(turn: Turn, row: string, column: number, stands = () => true): Outcome {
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
  const fielder = fielderOf(turn.ask('fielderD6', fielderOf));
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
  const [lead, trail] = turn.runners;
  if (trail) turn.note(OTHERS_ADVANCE);
  return batted('bunt', fielder, row === 'double-play' ? [lead!, 0] : [lead!]);
}
