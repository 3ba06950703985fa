import { BATTER } from '../../model/bases.js';
import { ourReading, printed, row, type Chart, type Row, type Tone } from '../../model/chart.js';
import { range } from '../../model/dice.js';
import { batted } from '../../model/outcome.js';
import { describeRolls } from '../../text/inputs.js';
import { D10_ZERO, INJURY_ROLL } from '../../text/rulings.js';
import { needsThird } from '../shared.js';
import { playAtHome } from './play-at-home.js';

const rolled = (
  id: string,
  name: string,
  tone: Tone,
  rolls: number[],
  notLoaded: string,
  loaded = notLoaded,
): Row => ({
  ...row(id, describeRolls(rolls), '', notLoaded, loaded),
  name,
  tone,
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
  readBy: 'a grounder; two d6',
  heading: 'Two d6',
  columns: [
    { id: 'not-loaded', label: 'Bases not loaded' },
    { id: 'loaded', label: 'Bases loaded' },
  ],
  rows: [
    rolled(
      'hard-hit',
      'Hard grounder',
      'none',
      range(2, 5),
      'The batter is out, and only a runner on first moves up.',
      'It’s a double play, home to first, and the others move up.',
    ),
    {
      ...rolled(
        'out-at-home',
        'Out at home',
        'bad',
        range(6, 8),
        'The batter is safe, and the others move up.',
        'The others move up. If a d10 is over the batter’s RUN, he is out too.',
      ),
      notes: ['d10Zero'],
    },
    rolled('single', 'Single', 'good', range(9, 10), 'The runners move up one base.'),
    rolled('play-at-home', 'Play at home', 'plain', range(11, 12), 'Roll again on that chart.'),
  ],
  notes: [
    printed('grounders-only', 'Flies, pop-ups and liners keep their own charts with the infield in.'),
    ourReading('needs-third', 'Without a runner on third, use Ground out.'),
  ],
  inputs: ['fielder', 'twoD6', 'd10', 'batterRun', 'homeTwoD6', 'd100', 'runner3Run'],
  specs: playAtHome.specs,
  rulings: { d10Zero: D10_ZERO, injuryRoll: INJURY_ROLL },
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
