import type { Runner } from '../../bases.js';
import { fielders, FIRST_MATCH, row, type Chart } from '../../chart.js';
import { batted, HOLD } from '../../outcome.js';

export const lineOut: Chart<'payoff/line-out'> = {
  id: 'payoff/line-out',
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
    if (!turn.runners[0] || !turn.ask('hitAndRun')) {
      turn.take('caught');
      return batted('line', fielder, [0], HOLD);
    }
    turn.take('doubled-off');
    const nearest: readonly Runner[] =
      turn.ruling('closestRunner') === 'lead' ? turn.runners : fielder === 4 ? [1, 2, 3] : [2, 1, 3];
    return batted('line', fielder, [0, nearest.find((runner) => turn.on(runner))!], HOLD);
  },
};
