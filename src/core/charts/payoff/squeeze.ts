import type { Outs } from '../../model/bases.js';
import { byBaseball, ourReading, printed, type Chart, type ChartTurn, type Row } from '../../model/chart.js';
import { BUNT_GRADES, type Inputs } from '../../model/inputs.js';
import type { Outcome } from '../../model/outcome.js';
import { SQUEEZE_OTHERWISE } from '../../text/rulings.js';
import { needsThird } from '../shared.js';
import { BUNT_INPUTS, BUNT_NOTES, BUNT_ROWS, playBuntRow, STILL_UP } from './bunt-table.js';

const SAFETY = ourReading('safety', 'A safety squeeze skips the suicide penalties, so it is never worse.');
const LEADS_OFF = byBaseball(
  'leads-off',
  'If a first miss makes the third out, the batter leads off next inning with no miss against him.',
);
const FROM_ERROR = ourReading(
  'run-check',
  'The RUN check also applies when a possible error turns out a sacrifice.',
);

const COLUMN_D = BUNT_GRADES.indexOf('D');

const AS_LEAD = {
  ruled: {
    'any-row': {
      name: 'Played as Lead',
      tone: 'bad',
      text: 'The runner is out at home, and the batter is safe.',
      notes: ['squeezeOtherwise'],
    },
  },
} as const;

/** How the squeeze's rows differ from the sacrifice's. */
const CHANGES: Record<string, Partial<Row>> = {
  'pop-out': {
    ...AS_LEAD,
    text: 'The batter is out. On a suicide squeeze the runner is doubled off third.',
    notes: [SAFETY.code],
  },
  'double-play': AS_LEAD,
  lead: { name: 'Out at home' },
  sacrifice: {
    name: 'Possible run',
    text: 'The runner scores if two d6 are no higher than his RUN, and the batter is out. If not, play Lead.',
    notes: ['squeezeOtherwise'],
  },
  miss: {
    ...AS_LEAD,
    text: 'A second miss is a strikeout. On a suicide squeeze the runner is out at home.',
    notes: [STILL_UP.code, LEADS_OFF.code],
  },
  'error-check': {
    ...AS_LEAD,
    text: 'If a d6 is over the fielder’s E, everybody is safe and moves up. If not, play SH.',
    notes: [FROM_ERROR.code],
  },
};

function playSqueeze(turn: ChartTurn): Outcome {
  let row = turn.lookUp('d100', 0);
  if (row !== 'sacrifice' && row !== 'lead' && turn.ruling('squeezeOtherwise') === 'any-row') {
    row = turn.take('lead', 0);
  }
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
}

function explainOdds(outs: Outs, { runner3Run = 0 }: Inputs): string {
  if (outs === 2) return 'With two out, no run counts on a sacrifice.';
  if (runner3Run > 11) return 'On a good bunt he always scores.';
  return `Even on a good bunt, he is out${runner3Run < 2 ? '' : ` unless two d6 are ${runner3Run} or less`}.`;
}

export const payoffSqueeze: Chart<'payoff/squeeze'> = {
  id: 'payoff/squeeze',
  ruleset: 'payoff',
  title: 'Squeeze',
  family: 'squeeze',
  shortcut: 's',
  needs: 'a runner on third',
  example: '--3',
  readBy: 'd100, in column D for every batter',
  heading: 'd100',
  columns: [{ id: 'D', label: 'D' }],
  rows: BUNT_ROWS.map((row) => ({
    ...row,
    ...CHANGES[row.id],
    cells: row.cells.slice(COLUMN_D, COLUMN_D + 1),
    rolls: row.rolls?.slice(COLUMN_D, COLUMN_D + 1),
  })),
  notes: [
    printed('column-d', 'Every batter uses column D, whatever his bunt grade.'),
    ...BUNT_NOTES,
    SAFETY,
    FROM_ERROR,
    LEADS_OFF,
  ],
  inputs: ['squeeze', 'misses', ...BUNT_INPUTS, 'twoD6', 'runner3Run'],
  rulings: { squeezeOtherwise: SQUEEZE_OTHERWISE },
  gamble: true,
  explainOdds,
  refuse: needsThird,
  play: (turn) => ({ ...playSqueeze(turn), isSqueeze: true }),
};
