import type { Runner } from '../../bases.js';
import { fielders, FIRST_MATCH, row, type Chart } from '../../chart.js';
import { hit, HOLD } from '../../outcome.js';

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
  play({ ask, on, runners, ruling, take }) {
    const liner = { ball: 'line', fielder: ask('fielder'), gains: HOLD } as const;
    if (ask('infieldIn')) {
      take('single');
      return { ...liner, ...hit(1) };
    }
    if (!runners[0] || !ask('hitAndRun')) {
      take('caught');
      return { ...liner, out: [0] };
    }
    take('doubled-off');
    const nearest: readonly Runner[] =
      ruling('closestRunner') === 'lead' ? runners : liner.fielder === 4 ? [1, 2, 3] : [2, 1, 3];
    return { ...liner, out: [0, nearest.find(on)!] };
  },
};
