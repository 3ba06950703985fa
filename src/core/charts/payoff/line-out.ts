import { BATTER, type Runner } from '../../model/bases.js';
import { namedRow, type Chart } from '../../model/chart.js';
import { batted, HOLD } from '../../model/outcome.js';
import { CLOSEST_RUNNER } from '../../text/rulings.js';
import { fielders, FIRST_MATCH } from '../shared.js';

export const lineOut: Chart<'payoff/line-out'> = {
  id: 'payoff/line-out',
  ruleset: 'payoff',
  title: 'Line out',
  family: 'out',
  shortcut: 'l',
  example: '1--',
  readBy: 'L4 or L6',
  heading: 'When',
  rows: [
    {
      ...namedRow(
        'single',
        'Single',
        'good',
        'Infield in',
        'The runners move up one base.',
        FIRST_MATCH.code,
      ),
      answers: { infieldIn: true },
    },
    {
      ...namedRow(
        'doubled-off',
        'Double play',
        'bad',
        'Hit and run',
        'The batter is out, and the closest runner is doubled off. The others hold.',
        'closestRunner',
      ),
      answers: { infieldIn: false, hitAndRun: true },
    },
    {
      ...namedRow('caught', 'Line out', 'none', 'Otherwise', 'The batter is out and the runners hold.'),
      answers: { infieldIn: false, hitAndRun: false },
    },
  ],
  notes: [FIRST_MATCH],
  inputs: ['infieldIn', 'hitAndRun', 'fielder'],
  specs: fielders(4, 6),
  rulings: { closestRunner: CLOSEST_RUNNER },
  play(turn) {
    const fielder = turn.ask('fielder');
    if (turn.ask('infieldIn')) {
      turn.take('single');
      return { ...batted('line', fielder, []), hit: true };
    }
    if (turn.runners.length === 0 || !turn.ask('hitAndRun')) {
      turn.take('caught');
      return batted('line', fielder, [0], HOLD);
    }
    turn.take('doubled-off');
    const aroundFielder: readonly Runner[] = fielder === 4 ? [1, 2, 3] : [2, 1, 3];
    const closestFirst = turn.ruling('closestRunner') === 'lead' ? turn.runners : aroundFielder;
    const [closest = 1] = closestFirst.filter((runner) => turn.on(runner));
    return batted('line', fielder, [BATTER, closest], HOLD);
  },
};
