import { byBaseball, ourReading, printed, type Chart } from '../../model/chart.js';
import { BUNT_GRADES } from '../../model/inputs.js';
import { needsThird } from '../shared.js';
import { BUNT_INPUTS, BUNT_NOTES, BUNT_ROWS, playBuntRow } from './bunt-table.js';

const SAFETY = ourReading('safety', 'A safety squeeze skips the suicide penalties, so it is never worse.');
const LEADS_OFF = byBaseball(
  'leads-off',
  'If a first miss makes the third out, the batter leads off next inning afresh.',
);
const FROM_ERROR = ourReading('run-check', 'The RUN check also applies when E? leads to SH.');

const COLUMN_D = BUNT_GRADES.indexOf('D');

const SQUEEZE_CLAUSES: Record<string, string> = {
  'pop-out': ' Suicide: the runner on third is doubled off.',
  sacrifice: ' Needs two d6 at most the RUN on third; otherwise Lead.',
  miss: ' Suicide: the runner on third is out at home.',
};

export const payoffSqueeze: Chart<'payoff/squeeze'> = {
  id: 'payoff/squeeze',
  ruleset: 'payoff',
  title: 'Squeeze',
  family: 'squeeze',
  shortcut: 's',
  needs: 'a runner on third',
  example: '--3',
  heading: 'd100',
  columns: [{ id: 'D', label: 'D' }],
  rows: BUNT_ROWS.map((row) => ({
    ...row,
    text: row.text + (SQUEEZE_CLAUSES[row.id] ?? ''),
    cells: row.cells.slice(COLUMN_D, COLUMN_D + 1),
    rolls: row.rolls?.slice(COLUMN_D, COLUMN_D + 1),
  })),
  notes: [printed('column-d', 'Every batter uses column D.'), ...BUNT_NOTES, SAFETY, FROM_ERROR, LEADS_OFF],
  inputs: ['squeeze', 'misses', ...BUNT_INPUTS, 'twoD6', 'runner3Run'],
  rulings: ['squeezeOtherwise'],
  gamble: true,
  refuse: needsThird,
  play(turn) {
    let row = turn.lookUp('d100', 0);
    if (row !== 'sacrifice' && row !== 'lead' && turn.ruling('squeezeOtherwise') === 'any-row')
      row = turn.take('lead', 0);
    const outcome = playBuntRow(turn, row, 0, () => {
      if (row === 'error-check') turn.note(FROM_ERROR);
      return turn.atMost('twoD6', 'runner3Run');
    });
    if (row !== 'pop-out' && row !== 'miss') return outcome;
    if (turn.ask('squeeze') === 'safety') {
      turn.note(SAFETY);
      return outcome;
    }
    if (outcome.carry && turn.outs > 1) turn.note(LEADS_OFF);
    // On a miss he is out at home; on a pop-up he is doubled off third.
    return { ...outcome, out: [...outcome.out, 3], gains: outcome.gains.with(3, row === 'miss' ? 1 : 0) };
  },
};
