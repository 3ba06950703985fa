import { namedRow, printed, type Chart } from '../../model/chart.js';
import { batted } from '../../model/outcome.js';
import { INJURY_ROLL } from '../../text/rulings.js';
import { fielders, needsThird } from '../shared.js';

const INJURY = printed(
  'injury',
  'An injury check is on the runner if he is out, and on the catcher if he is safe. Use the game’s own injury table.',
);

export const playAtHome: Chart<'payoff/play-at-home'> = {
  id: 'payoff/play-at-home',
  ruleset: 'payoff',
  title: 'Play at home',
  family: 'out',
  shortcut: 'a',
  needs: 'a runner on third',
  example: '--3',
  readBy: 'two d6 and d100',
  heading: 'Two d6',
  rows: [
    namedRow(
      'safe',
      'Safe at home',
      'good',
      'Up to his RUN',
      'The two d6 must also be 9 or less. The batter is safe, and the others move up.',
    ),
    namedRow('out', 'Out at home', 'bad', 'Any other roll', 'The batter is safe, and the others move up.'),
  ],
  notes: [printed('four-dice', 'Throw all four dice again.'), INJURY],
  inputs: ['fielder', 'homeTwoD6', 'd100', 'runner3Run'],
  specs: fielders(1, 2, 3, 4, 5, 6),
  rulings: { injuryRoll: INJURY_ROLL },
  refuse: needsThird,
  play(turn) {
    const fielder = turn.ask('fielder');
    const roll = turn.ask('homeTwoD6');
    const eitherZero = turn.ruling('injuryRoll') === 'either-zero';
    const hurts = (value: number) => (eitherZero ? value < 10 || value % 10 === 0 : value === 0);
    const injured = turn.classify('d100', hurts);
    turn.noteRoll('d100', `so there is ${injured ? 'an' : 'no'} injury check`);
    if (roll > 9) turn.noteRoll('homeTwoD6', 'which is higher than 9');
    const safe = roll <= 9 && turn.atMost('homeTwoD6', 'runner3Run');
    turn.take(safe ? 'safe' : 'out');
    const outcome = batted('ground', fielder, safe ? [] : [3]);
    if (!injured) return outcome;
    turn.note(INJURY);
    return { ...outcome, injury: safe ? 'catcher' : 'runner' };
  },
};
