import { byBaseball, ourReading, row, type Chart, type ChartTurn } from '../../model/chart.js';
import type { Inputs } from '../../model/inputs.js';
import { batted, hit, HOLD, walk, type Outcome } from '../../model/outcome.js';
import { labelValue } from '../../text/inputs.js';
import { needsThird } from '../shared.js';
import { barredOrTwoOut, DECLARATION } from './declaration.js';

const OTHERS = ourReading(
  'other-runners',
  'The chart decides only the runner on third: allowing and moving others, and scoring grounders as bunts, are ours.',
);
const FORCED_HOME = byBaseball('forced-home', 'A walk with the bases loaded forces in a run.');

function walked(turn: ChartTurn): Outcome {
  if (turn.bases === '123') turn.note(FORCED_HOME);
  return walk(turn.runners);
}

const heldAtThird =
  (fielder: number) =>
  (turn: ChartTurn): Outcome =>
    turn.bases === '123' && turn.ruling('loadedSqueezeGrounder') === 'force-at-home'
      ? batted('bunt', fielder, [3])
      : batted('bunt', fielder, [0], [1, turn.on(2) ? 0 : 1, 0, 0]);

const GROUNDERS = ['ground-first', 'ground-second', 'ground-short', 'ground-third', 'ground-pitcher'];

const RESULTS: Record<
  NonNullable<Inputs['batterCard']>,
  [third: string, others: string, Outcome | ((turn: ChartTurn) => Outcome)]
> = {
  walk: ['Stays, unless forced', 'Move if forced', walked],
  single: ['Scores', 'Up one', hit(1)],
  'long-single': ['Scores', 'Up two', hit(1, 2)],
  double: ['Scores', 'Up two', hit(2)],
  triple: ['Scores', 'Score', hit(3)],
  'home-run': ['Scores', 'Score', hit(4)],
  'ground-first': ['Scores', 'Up one', batted('bunt', 3, [0])],
  'ground-second': ['Scores', 'Up one', batted('bunt', 4, [0])],
  'ground-short': ['Stays', 'To second, if empty', heldAtThird(6)],
  'ground-third': ['Stays', 'To second, if empty', heldAtThird(5)],
  'ground-pitcher': ['Out at home, then the batter', 'Up one', batted('bunt', 1, [3, 0])],
  'long-fly': ['Scores', 'Hold', { ball: 'fly', out: [0], gains: [1, 0, 0, 1] }],
  strikeout: ['Out at home', 'Hold', { ball: 'strikeout', out: [0, 3], gains: [0, 0, 0, 1] }],
  'line-infield': ['Out at home', 'Hold', { ball: 'line', out: [0, 3], gains: [1, 0, 0, 1] }],
  'other-out': ['Stays', 'Hold', { out: [0], gains: HOLD }],
};

export const classicSqueeze: Chart<'classic/squeeze'> = {
  id: 'classic/squeeze',
  ruleset: 'classic',
  title: 'Squeeze',
  family: 'squeeze',
  shortcut: 's',
  needs: 'a runner on third and under two out',
  example: '--3',
  heading: 'Batter’s card',
  columns: [
    { id: 'third', label: 'Runner on third' },
    { id: 'others', label: 'Other runners' },
  ],
  rows: Object.entries(RESULTS).map(([id, [third, others]]) =>
    row(id, labelValue('batterCard', id), '', third, others),
  ),
  notes: [DECLARATION, FORCED_HOME, OTHERS],
  inputs: ['pitcherCard', 'batterCard'],
  rulings: ['loadedSqueezeGrounder'],
  optional: true,
  refuse: (turn) => needsThird(turn) || barredOrTwoOut(turn),
  play(turn) {
    const card = turn.take(turn.ask('batterCard'));
    const result = RESULTS[card][2];
    const notesOthers = turn.runners.length > 1 || GROUNDERS.includes(card);
    if (notesOthers) turn.note(OTHERS);
    return typeof result === 'function' ? result(turn) : result;
  },
};
