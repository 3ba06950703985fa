import { BATTER } from '../../model/bases.js';
import { namedRow, ourReading, printed, type Chart, type ChartTurn } from '../../model/chart.js';
import { INPUTS } from '../../model/inputs.js';
import { batted, type Gains } from '../../model/outcome.js';
import { fielders, FIRST_MATCH } from '../shared.js';
import { infieldIn } from './infield-in.js';
import { playAtHome } from './play-at-home.js';

const LEAD_FIRST = ourReading(
  'lead-first',
  'The lead runner moves first, and a runner who may take third does.',
);

const NEW_THROW = ourReading(
  'new-throw',
  'We throw the two d6 afresh. Your table may reuse those of the at-bat.',
);

function unforcedGains(turn: ChartTurn, fielder: number): Gains {
  const goes = (rating: 'runner2Run' | 'runner3Run') => {
    const run = turn.ask(rating);
    turn.note(printed('check', `The ${INPUTS[rating].label} is ${run}, and it takes 7 or more to move up.`));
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
  readBy: 'G1-G6; two d6 with a runner on first',
  heading: 'When',
  rows: [
    namedRow('infield-in', 'Infield in', 'plain', 'Runner on third, infield in', 'Use the Infield in chart.'),
    namedRow(
      'first-empty',
      'Out at first',
      'none',
      'First base empty',
      'A runner with RUN 7 or more scores from third, or takes an empty third from second on a ball to the first or second baseman.',
      LEAD_FIRST.code,
    ),
    namedRow(
      'double-play',
      'Double play',
      'bad',
      'Up to both DPs',
      'If the roll is no higher than the batter’s DP and the pitcher’s, the runner on first and the batter are out. The others move up.',
      FIRST_MATCH.code,
      NEW_THROW.code,
    ),
    namedRow('batter-out', 'Batter out', 'plain', '11 or 12', 'The runners move up.'),
    namedRow(
      'force-out',
      'Force at second',
      'none',
      'Any other roll',
      'The batter is safe, and the others move up.',
    ),
  ],
  notes: [FIRST_MATCH, LEAD_FIRST, NEW_THROW],
  aim: 'double-play',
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
