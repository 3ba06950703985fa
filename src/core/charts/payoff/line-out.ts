import { BATTER, type Runner } from '../../model/bases.js';
import { row, type Chart } from '../../model/chart.js';
import { batted, HOLD } from '../../model/outcome.js';
import { fielders, FIRST_MATCH } from '../shared.js';

export const lineOut: Chart<'payoff/line-out'> = {
  id: 'payoff/line-out',
  ruleset: 'payoff',
  title: 'Line out',
  family: 'out',
  shortcut: 'l',
  example: '1--',
  heading: 'When',
  rows: [
    row('single', 'Infield in', 'Single; all up one.'),
    row(
      'doubled-off',
      'Hit and run, runner on',
      'Batter out, then the closest runner is doubled off; others hold.',
    ),
    row('caught', 'Otherwise', 'Batter out; all hold.'),
  ],
  notes: [FIRST_MATCH],
  inputs: ['infieldIn', 'hitAndRun', 'fielder'],
  specs: fielders(4, 6),
  rulings: ['closestRunner'],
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
