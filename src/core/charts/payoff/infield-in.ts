import { BATTER } from '../../model/bases.js';
import { ourReading, printed, row, type Chart, type Row } from '../../model/chart.js';
import { range } from '../../model/dice.js';
import { batted } from '../../model/outcome.js';
import { describeRolls } from '../../text/inputs.js';
import { needsThird } from '../shared.js';
import { playAtHome } from './play-at-home.js';

const rolled = (id: string, rolls: number[], ...cells: string[]): Row => ({
  ...row(id, describeRolls(rolls), '', ...cells),
  rolls: [rolls],
});

export const infieldIn: Chart<'payoff/infield-in'> = {
  id: 'payoff/infield-in',
  ruleset: 'payoff',
  title: 'Infield in',
  family: 'out',
  shortcut: 'i',
  needs: 'a runner on third',
  example: '--3',
  heading: 'Two d6',
  columns: [
    { id: 'not-loaded', label: 'Bases not loaded' },
    { id: 'loaded', label: 'Bases loaded' },
  ],
  rows: [
    rolled(
      'hard-hit',
      range(2, 5),
      'Batter out; a runner on first moves up; others hold.',
      'Runner on third out, then the batter; others up one.',
    ),
    rolled(
      'out-at-home',
      range(6, 8),
      'Runner on third out; batter safe; others up one.',
      'Runner on third out; others up one. A d10 above the batter’s RUN gets him too.',
    ),
    rolled('single', range(9, 10), 'Single; all up one.', 'Single; all up one.'),
    rolled('play-at-home', range(11, 12), 'Go to Play at home.', 'Go to Play at home.'),
  ],
  notes: [
    printed('grounders-only', 'For grounders only: flies, pops and liners keep their charts.'),
    ourReading('needs-third', 'Without a runner on third, use Ground out.'),
  ],
  inputs: ['fielder', 'twoD6', 'd10', 'batterRun', 'homeTwoD6', 'd100', 'runner3Run'],
  specs: playAtHome.specs,
  rulings: ['d10Zero', 'injuryRoll'],
  onward: [playAtHome],
  refuse: needsThird,
  play(turn) {
    const fielder = turn.ask('fielder');
    const loaded = turn.bases === '123';
    const row = turn.lookUp('twoD6', loaded ? 1 : 0);
    if (row === 'play-at-home') return turn.goTo(playAtHome);
    if (row === 'single') return { ...batted('ground', fielder, []), hit: true };
    if (row === 'hard-hit')
      return loaded ? batted('ground', fielder, [3, 0]) : batted('ground', fielder, [0], [1, 1, 0, 0]);
    if (!loaded || turn.outs > 1) return batted('ground', fielder, [3]);
    turn.ask('d10');
    const zero = turn.ruling('d10Zero') === 'ten' ? 10 : 0;
    const beatsThrow = turn.atMost('d10', 'batterRun', (roll) => (roll === 0 ? zero : roll));
    return batted('ground', fielder, beatsThrow ? [3] : [3, BATTER]);
  },
};
