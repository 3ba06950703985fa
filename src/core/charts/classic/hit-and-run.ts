import type { Chart } from '../../model/chart.js';
import { barredByPitcher, DECLARATION } from './declaration.js';

/** The game names this play, but its table is not available: it is always refused. */
export const hitAndRun: Chart<'classic/hit-and-run'> = {
  id: 'classic/hit-and-run',
  ruleset: 'classic',
  title: 'Hit and run',
  family: 'bunt',
  shortcut: 'h',
  example: '1--',
  heading: '',
  rows: [],
  notes: [DECLARATION],
  inputs: ['pitcherCard'],
  optional: true,
  refuse: (turn) => barredByPitcher(turn) || 'missing-chart',
  play: () => ({ out: [], gains: [] }),
};
