import { ourReading, row, type Chart } from '../../chart.js';
import { AT_BATS, labelValue } from '../../inputs.js';
import { hit, HOLD, STILL, walk } from '../../outcome.js';

const PLAIN = ourReading('plain-result', 'A plain result, from neither game’s charts.');

export const atBat: Chart<'basic/at-bat'> = {
  id: 'basic/at-bat',
  title: 'At bat',
  example: '---',
  heading: 'Result',
  rows: AT_BATS.map((id, i) =>
    row(
      id,
      labelValue('atBat', id),
      i < 4 ? 'Runners move as far as the batter.' : i < 5 ? 'Runners move if forced.' : 'All hold.',
    ),
  ),
  notes: [PLAIN],
  inputs: ['atBat'],
  play(turn) {
    const result = turn.ask('atBat');
    turn.note(PLAIN);
    turn.take(result);
    if (result === 'walk') return walk(turn.runners);
    if (result === 'strikeout') return { ball: result, out: [0], gains: STILL };
    return result === 'out' ? { out: [0], gains: HOLD } : hit(AT_BATS.indexOf(result) + 1);
  },
};
