import { fielders, printed, row, type Chart } from '../../chart.js';
import { HOLD, type Outcome } from '../../outcome.js';

const COACH = printed(
  'coach-choice',
  'Settle a try on the game’s Coach’s Choice chart, which we lack, and enter how it ended.',
);

export const flyOut: Chart<'payoff/fly-out'> = {
  id: 'payoff/fly-out',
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
  play({ ask, runners: [lead = 0], outs, take, note }) {
    const fly: Outcome = { ball: 'fly', fielder: ask('fielder'), out: [0], gains: HOLD };
    const pitch = outs > 1 || lead < 2 ? 'routine' : ask('pitch');
    take(pitch === 'tough' || pitch === 'in-play' ? 'hold' : pitch);
    if (pitch === 'wheelhouse') return { ...fly, gains: [1, 0, 0, 1] };
    if (pitch !== 'patient') return fly;
    note(COACH);
    const choice = ask('coachChoice');
    return choice === 'hold'
      ? fly
      : { ...fly, gains: HOLD.with(lead, 1), out: choice === 'out' ? [0, lead] : [0] };
  },
};
