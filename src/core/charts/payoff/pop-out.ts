import { fielders, row, type Chart } from '../../chart.js';
import { batted, HOLD } from '../../outcome.js';

export const popOut: Chart<'payoff/pop-out'> = {
  id: 'payoff/pop-out',
  title: 'Pop out',
  family: 'out',
  shortcut: 'p',
  example: '1--',
  heading: 'When',
  rows: [row('caught', 'Fair or foul', 'Batter out; all hold.')],
  notes: [],
  inputs: ['fielder'],
  specs: fielders(2, 3, 4, 5, 6),
  play(turn) {
    const fielder = turn.ask('fielder');
    turn.take('caught');
    return batted('pop', fielder, [0], HOLD);
  },
};
