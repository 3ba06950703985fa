import { byBaseball, namedRow, printed, type Chart } from '../../model/chart.js';
import { batted } from '../../model/outcome.js';
import { FIELDER_KEY, fielderOf } from './bunt-table.js';

const FREE_RUN = printed(
  'beats-squeeze',
  'On this chart a runner on third always scores with under two out, which beats any squeeze.',
);
const NO_SACRIFICE = byBaseball('no-sacrifice', 'An out is scored as a grounder, never as a sacrifice.');

export const buntForHit: Chart<'payoff/bunt-for-hit'> = {
  id: 'payoff/bunt-for-hit',
  ruleset: 'payoff',
  title: 'Bunt for a hit',
  family: 'bunt',
  shortcut: 'h',
  needs: 'a batter who is not a pinch hitter and has not tried it yet in this game',
  example: '---',
  readBy: 'two d6 and a d10',
  heading: 'When',
  rows: [
    namedRow(
      'single',
      'Bunt single',
      'good',
      'd10 of 0-3',
      'The two d6 must also be no higher than the batter’s RUN. The runners move up.',
    ),
    namedRow('out', 'Out at first', 'bad', 'Otherwise', 'The runners move up all the same.'),
  ],
  notes: [
    printed(
      'optional',
      'This play is optional, and not meant for every inning. The lower d6 picks the fielder.',
    ),
    FIELDER_KEY,
    FREE_RUN,
    NO_SACRIFICE,
  ],
  inputs: ['pinchHitter', 'buntedForHit', 'twoD6', 'd10', 'batterRun'],
  optional: true,
  gamble: true,
  aim: 'reach',
  refuse: (turn) => (turn.ask('pinchHitter') ? 'pinch-hitter' : turn.ask('buntedForHit') && 'already-bunted'),
  play(turn) {
    turn.ask('twoD6');
    const isPlaced = turn.classify('d10', (roll) => roll <= 3);
    turn.noteRoll('d10', `which is ${isPlaced ? 'in' : 'not in'} 0-3`);
    const single = isPlaced && turn.atMost('twoD6', 'batterRun');
    turn.take(single ? 'single' : 'out');
    if (!single) turn.note(NO_SACRIFICE);
    if (turn.on(3) && turn.outs < 2) turn.note(FREE_RUN);
    const faces = turn.faces('twoD6');
    const fielder = faces && fielderOf(Math.min(...faces));
    return single
      ? { ...batted('bunt', fielder, []), hit: true }
      : { ...batted('ground', fielder, [0]), tactic: 'bunt' };
  },
};
