import { ourReading, type Chart } from '../../model/chart.js';
import { BUNT_GRADES } from '../../model/inputs.js';
import { needsRunnerShortOfThird } from '../shared.js';
import { BUNT_INPUTS, BUNT_NOTES, BUNT_ROWS, GRADE_COLUMNS, playBuntRow } from './bunt-table.js';

export const payoffSacrifice: Chart<'payoff/sacrifice'> = {
  id: 'payoff/sacrifice',
  ruleset: 'payoff',
  title: 'Sacrifice bunt',
  family: 'bunt',
  shortcut: 'b',
  needs: 'a runner on first or second, and third empty',
  example: '1--',
  readBy: 'd100, under the batter’s bunt grade',
  heading: 'd100',
  columns: GRADE_COLUMNS,
  rows: BUNT_ROWS,
  notes: [
    ...BUNT_NOTES,
    ourReading(
      'any-outs',
      'The sacrifice needs a runner. Any of this game’s plays may be tried with two out.',
    ),
  ],
  inputs: ['misses', 'buntGrade', ...BUNT_INPUTS],
  gamble: true,
  aim: 'advance',
  refuse: needsRunnerShortOfThird,
  play(turn) {
    const column = BUNT_GRADES.indexOf(turn.ask('buntGrade'));
    return playBuntRow(turn, turn.lookUp('d100', column), column);
  },
};
