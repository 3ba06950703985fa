import { printed, row, type Chart } from '../../model/chart.js';
import { batted, HOLD } from '../../model/outcome.js';
import { fielders } from '../shared.js';

const COACH = printed(
  'coach-choice',
  'Settle a try on the game’s Coach’s Choice chart, which we lack, and enter how it ended.',
);

export const flyOut: Chart<'payoff/fly-out'> = {
  id: 'payoff/fly-out',
  ruleset: 'payoff',
  title: 'Fly out',
  family: 'out',
  shortcut: 'f',
  example: '--3',
  heading: 'When',
  rows: [
    row('routine', 'Two out, or second and third empty', 'Batter out; all hold.'),
    row('wheelhouse', 'Wheelhouse', 'Batter out; a runner on third scores; others hold.'),
    row('patient', 'Patient', 'Batter out; the lead runner may try for his next base; others hold.'),
    row('hold', 'Tough, or in play', 'Batter out; all hold.'),
  ],
  notes: [COACH],
  inputs: ['fielder', 'pitch', 'coachChoice'],
  specs: fielders(7, 8, 9),
  play(turn) {
    const fielder = turn.ask('fielder');
    const [lead = 0] = turn.runners;
    const pitch = turn.outs > 1 || lead < 2 ? 'routine' : turn.ask('pitch');
    turn.take(pitch === 'tough' || pitch === 'in-play' ? 'hold' : pitch);
    if (pitch === 'wheelhouse') return batted('fly', fielder, [0], [1, 0, 0, 1]);
    if (pitch !== 'patient') return batted('fly', fielder, [0], HOLD);
    turn.note(COACH);
    const choice = turn.ask('coachChoice');
    return batted(
      'fly',
      fielder,
      choice === 'out' ? [0, lead] : [0],
      choice === 'hold' ? HOLD : HOLD.with(lead, 1),
    );
  },
};
