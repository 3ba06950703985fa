import { ourReading, type Chart } from '../../model/chart.js';
import { BUNT_GRADES } from '../../model/inputs.js';
import { needsRunnerShortOfThird } from '../shared.js';
import { BUNT_INPUTS, BUNT_NOTES, BUNT_ROWS, GRADE_COLUMNS, playBuntRow } from './bunt-table.js';

export const payoffSacrifice: Chart<'payoff/sacrifice'> = {
  id: 'payoff/sacrifice',
  ruleset: 'payoff',
  title: 'Sacrifice',
  family: 'bunt',
  shortcut: 'b',
  needs: 'a runner on first, second or both, and third empty',
  example: '1--',
  heading: 'd100',
  columns: GRADE_COLUMNS,
  rows: BUNT_ROWS,
  notes: [
    ...BUNT_NOTES,
    ourReading('any-outs', 'It needs a runner. Any of this game’s plays may be tried with two out.'),
  ],
  inputs: ['misses', 'buntGrade', ...BUNT_INPUTS],
  gamble: true,
  refuse: needsRunnerShortOfThird,
  play(turn) {
    const column = BUNT_GRADES.indexOf(turn.ask('buntGrade'));
    return playBuntRow(turn, turn.lookUp('d100', column), column);
  },
};
