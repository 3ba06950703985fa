import { BATTER } from '../../model/bases.js';
import { ourReading, printed, row, type Chart, type Row, type Tone } from '../../model/chart.js';
import { UP_ONE } from '../../model/outcome.js';
import { DICE_CHART } from '../../text/rulings.js';
import { needsRunnerShortOfThird } from '../shared.js';
import { barredOrTwoOut, DECLARATION } from './declaration.js';

const SINGLE = ourReading('bunt-single', 'With nobody put out, the bunt is scored a single.');

/** Who is put out on each row, in order. */
const OUT: Record<string, readonly ('lead' | 'trail' | 'batter')[]> = {
  batter: ['batter'],
  lead: ['lead'],
  'lead-batter': ['lead', 'batter'],
  nobody: [],
  trail: ['trail'],
  'trail-batter': ['trail', 'batter'],
  'lead-trail': ['lead', 'trail'],
  'lead-trail-batter': ['lead', 'trail', 'batter'],
};

/** The numbers are those with one runner, then those with first and second. */
const numbered = (
  id: string,
  name: string,
  tone: Tone,
  label: string,
  text: string,
  ...rolls: number[][]
): Row => ({
  ...row(id, label, text, ...rolls.map((numbers) => numbers.join(' '))),
  name,
  tone,
  rolls,
  notes: id === 'nobody' ? [SINGLE.code] : [],
});

export const classicSacrifice: Chart<'classic/sacrifice'> = {
  id: 'classic/sacrifice',
  ruleset: 'classic',
  title: 'Sacrifice bunt',
  family: 'bunt',
  shortcut: 'b',
  needs: 'a runner on first or second, third empty, and under two out',
  example: '1--',
  readBy: 'the number, 1-56',
  heading: 'Who is out',
  columns: [
    { id: 'one-runner', label: 'One runner' },
    { id: 'two-runners', label: 'First and second' },
  ],
  rows: [
    numbered(
      'batter',
      'Sacrifice',
      'good',
      'Batter',
      'The batter is out and the runners move up.',
      [
        2, 9, 10, 12, 13, 21, 22, 27, 28, 30, 31, 32, 34, 37, 38, 39, 40, 41, 44, 45, 47, 49, 50, 51, 52, 54,
        55, 56,
      ],
      [3, 7, 14, 15, 16, 19, 26, 31, 34, 37, 39, 46, 48, 49, 50, 52, 54, 55, 56],
    ),
    numbered(
      'lead',
      'Lead runner out',
      'none',
      'Lead runner',
      'The batter is safe at first.',
      [1, 3, 8, 14, 15, 16, 17, 18, 20, 23, 25, 29, 33, 35, 42, 43],
      [8, 12, 21, 23, 24, 28, 30, 42, 45, 51],
    ),
    numbered(
      'lead-batter',
      'Double play',
      'bad',
      'Lead runner, batter',
      'The lead runner and the batter are out.',
      [5, 7, 26, 36, 46, 48],
      [4, 13, 17, 20, 25, 32, 33, 35],
    ),
    numbered(
      'nobody',
      'Everybody safe',
      'plain',
      'Nobody',
      'The batter beats it out.',
      [4, 6, 11, 19, 24, 53],
      [38, 40],
    ),
    numbered(
      'trail',
      'Force at second',
      'none',
      'Trail runner',
      'The batter is safe, and the lead runner takes third.',
      [],
      [11, 22, 27, 43],
    ),
    numbered(
      'trail-batter',
      'Double play, second to first',
      'bad',
      'Trail runner, batter',
      'The runner from first and the batter are out.',
      [],
      [2, 5, 6, 9, 10, 18, 29, 36],
    ),
    numbered(
      'lead-trail',
      'Double play, third to second',
      'bad',
      'Both runners',
      'Both runners are out, and the batter is safe.',
      [],
      [41, 44, 47, 53],
    ),
    numbered(
      'lead-trail-batter',
      'Triple play',
      'bad',
      'Both runners, batter',
      'Both runners and the batter are out.',
      [],
      [1],
    ),
  ],
  notes: [
    DECLARATION,
    printed('up-one', 'Read the number, not the batter’s card. Everybody who is not out moves up one base.'),
    SINGLE,
  ],
  inputs: ['pitcherCard', 'number'],
  rulings: { diceChart: DICE_CHART },
  optional: true,
  gamble: true,
  aim: 'advance',
  refuse: (turn) => needsRunnerShortOfThird(turn) || barredOrTwoOut(turn),
  play(turn) {
    const row = turn.lookUp('number', turn.runners.length - 1);
    const [lead = 1, trail = 1] = turn.runners;
    const players = { lead, trail, batter: BATTER } as const;
    const out = (OUT[row] ?? []).map((player) => players[player]);
    const isSingle = out.length === 0;
    if (isSingle) turn.note(SINGLE);
    return { ball: 'bunt', gains: UP_ONE, out, hit: isSingle };
  },
};
