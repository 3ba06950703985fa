import { ourReading, type Chart, type ChartTurn } from '../model/chart.js';
import { INPUTS } from '../model/inputs.js';
import type { RefusalCode } from '../model/play.js';

export const FIRST_MATCH = ourReading('first-match', 'The first row that fits applies.');

/** The sample is the shortstop, or the center fielder on a ball to the outfield. */
export const fielders = (...values: number[]): Chart['specs'] => ({
  fielder: { ...INPUTS.fielder, values, sample: values.includes(6) ? 6 : 8 },
});

export const needsThird = (turn: ChartTurn): RefusalCode | false => !turn.on(3) && 'no-runner-on-third';

/** A sacrifice needs a runner, and leaves one on third to the squeeze. */
export function needsRunnerShortOfThird(turn: ChartTurn): RefusalCode | false {
  if (turn.runners.length === 0) return 'no-runner';
  return turn.on(3) && 'runner-on-third';
}
