import { namedRow, printed, type Chart } from '../../model/chart.js';
import { batted, HOLD } from '../../model/outcome.js';
import { fielders } from '../shared.js';

const COACH = printed(
  'coach-choice',
  'A runner’s try is settled on the game’s own Coach’s Choice chart, which we don’t have.',
);

export const flyOut: Chart<'payoff/fly-out'> = {
  id: 'payoff/fly-out',
  ruleset: 'payoff',
  title: 'Fly out',
  family: 'out',
  shortcut: 'f',
  example: '--3',
  readBy: 'F7-F9; the result on the pitcher’s card',
  heading: 'When',
  rows: [
    namedRow('routine', 'Routine fly', 'none', 'Two out, or nobody past first', 'The runners hold.'),
    {
      ...namedRow(
        'wheelhouse',
        'Deep fly',
        'good',
        'Wheelhouse',
        'The batter is out. A runner on third scores, and the others hold.',
      ),
      answers: { pitch: 'wheelhouse' },
    },
    {
      ...namedRow(
        'patient',
        'Coach’s Choice',
        'plain',
        'Patient',
        'The batter is out. The lead runner may try for his next base, and the others hold.',
      ),
      answers: { pitch: 'patient' },
    },
    {
      ...namedRow(
        'hold',
        'Shallow fly',
        'none',
        'Tough, or In play',
        'The batter is out and the runners hold.',
      ),
      answers: { pitch: 'tough' },
    },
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
