import { namedRow, type Chart } from '../../model/chart.js';
import { batted, HOLD } from '../../model/outcome.js';
import { fielders } from '../shared.js';

export const popOut: Chart<'payoff/pop-out'> = {
  id: 'payoff/pop-out',
  ruleset: 'payoff',
  title: 'Pop out',
  family: 'out',
  shortcut: 'p',
  example: '1--',
  readBy: 'P2-P6',
  heading: 'When',
  rows: [namedRow('caught', 'Pop-up', 'none', 'Fair or foul', 'The batter is out and the runners hold.')],
  notes: [],
  inputs: ['fielder'],
  specs: fielders(2, 3, 4, 5, 6),
  play(turn) {
    const fielder = turn.ask('fielder');
    turn.take('caught');
    return batted('pop', fielder, [0], HOLD);
  },
};
