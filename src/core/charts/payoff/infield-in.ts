import { needsThird, ourReading, printed, row, type Chart } from '../../chart.js';
import { batted } from '../../outcome.js';
import { playAtHome } from './play-at-home.js';

export const infieldIn: Chart<'payoff/infield-in'> = {
  id: 'payoff/infield-in',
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
    row(
      'hard-hit',
      '2-5',
      '',
      'Batter out; a runner on first moves up; others hold.',
      'Runner on third out, then the batter; others up one.',
    ),
    row(
      'out-at-home',
      '6-8',
      '',
      'Runner on third out; batter safe; others up one.',
      'Runner on third out; others up one. A d10 above the batter’s RUN gets him too.',
    ),
    row('single', '9-10', '', 'Single; all up one.', 'Single; all up one.'),
    row('play-at-home', '11-12', '', 'Go to Play at home.', 'Go to Play at home.'),
  ],
  notes: [
    printed('grounders-only', 'For grounders only: flies, pops and liners keep their charts.'),
    ourReading('needs-third', 'Without a runner on third, use Ground out.'),
  ],
  inputs: ['fielder', 'twoD6', 'd10', 'batterRun', 'homeTwoD6', 'd100', 'runner3Run'],
  specs: playAtHome.specs,
  rulings: ['d10Zero', 'injuryRoll'],
  refuse: needsThird,
  play(turn) {
    const fielder = turn.ask('fielder');
    const loaded = turn.bases === '123';
    const row = turn.lookUp('twoD6', +loaded);
    if (row === 'play-at-home') return turn.goTo(playAtHome);
    if (row === 'single') return { ...batted('ground', fielder, []), hit: true };
    if (row === 'hard-hit')
      return loaded ? batted('ground', fielder, [3, 0]) : batted('ground', fielder, [0], [1, 1, 0, 0]);
    if (!loaded || turn.outs > 1) return batted('ground', fielder, [3]);
    const d10 = turn.ask('d10');
    const zero = turn.ruling('d10Zero') === 'ten' ? 10 : 0;
    return batted('ground', fielder, turn.atMost('d10', 'batterRun', d10 || zero) ? [3] : [3, 0]);
  },
};
