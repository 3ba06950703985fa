import { BATTER } from '../../model/bases.js';
import { ourReading, printed, row, type Chart, type ChartTurn } from '../../model/chart.js';
import { INPUTS } from '../../model/inputs.js';
import { batted, type Gains } from '../../model/outcome.js';
import { fielders, FIRST_MATCH } from '../shared.js';
import { infieldIn } from './infield-in.js';
import { playAtHome } from './play-at-home.js';

const LEAD_FIRST = ourReading(
  'lead-first',
  'The lead runner moves first, and a runner who may take third does.',
);

function unforcedGains(turn: ChartTurn, fielder: number): Gains {
  const goes = (rating: 'runner2Run' | 'runner3Run') => {
    const run = turn.ask(rating);
    turn.note(printed('check', `${INPUTS[rating].label} is ${run}: ${run < 7 ? 'under 7' : '7 or more'}.`));
    return run >= 7;
  };
  const scores = turn.outs < 2 && turn.on(3) && goes('runner3Run');
  const takesThird =
    turn.outs < 2 &&
    turn.on(2) &&
    (scores || !turn.on(3)) &&
    (fielder === 3 || fielder === 4) &&
    goes('runner2Run');
  if (takesThird) turn.note(LEAD_FIRST);
  return [1, 0, takesThird ? 1 : 0, scores ? 1 : 0];
}

export const groundOut: Chart<'payoff/ground-out'> = {
  id: 'payoff/ground-out',
  ruleset: 'payoff',
  title: 'Ground out',
  family: 'out',
  shortcut: 'g',
  example: '1--',
  heading: 'When',
  rows: [
    row('infield-in', 'Infield in, runner on third', 'Go to Infield in.'),
    row(
      'first-empty',
      'First base empty',
      'Batter out. With RUN 7 or more, a runner on third scores, and one on second takes an empty third on a ball to 1B or 2B.',
    ),
    row(
      'double-play',
      'Two d6 at most both DP ratings',
      'Runner on first out, then the batter; others up one.',
    ),
    row('batter-out', 'Two d6 of 11 or 12', 'Batter out; all up one.'),
    row('force-out', 'Any other roll', 'Runner on first out; batter safe; others up one.'),
  ],
  notes: [
    FIRST_MATCH,
    LEAD_FIRST,
    ourReading('new-throw', 'Our two d6 are a new throw; your table may reuse the at-bat’s.'),
  ],
  inputs: ['infieldIn', ...infieldIn.inputs, 'runner2Run', 'batterDp', 'pitcherDp'],
  specs: fielders(1, 2, 3, 4, 5, 6),
  rulings: infieldIn.rulings,
  onward: [infieldIn, playAtHome],
  play(turn) {
    const fielder = turn.ask('fielder');
    if (turn.on(3) && turn.ask('infieldIn')) {
      turn.take('infield-in');
      return turn.goTo(infieldIn);
    }
    if (!turn.on(1)) {
      turn.take('first-empty');
      return batted('ground', fielder, [0], unforcedGains(turn, fielder));
    }
    const slow = turn.ask('twoD6') > 10;
    const doublePlay = turn.atMost('twoD6', 'batterDp') && turn.atMost('twoD6', 'pitcherDp');
    if (doublePlay && slow) turn.note(FIRST_MATCH);
    if (doublePlay) {
      turn.take('double-play');
      return batted('ground', fielder, [1, BATTER]);
    }
    turn.take(slow ? 'batter-out' : 'force-out');
    return batted('ground', fielder, [slow ? BATTER : 1]);
  },
};
