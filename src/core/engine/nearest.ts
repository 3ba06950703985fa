import { isOccupied, SITUATIONS, type Situation } from '../model/bases.js';
import type { Chart } from '../model/chart.js';
import type { Play } from '../model/play.js';
import { Turn } from './turn.js';

/** The situation that a chart allows with the fewest runners and outs changed. */
export function nearestAllowed(chart: Chart, play: Play): Situation | undefined {
  const distance = ({ bases, outs }: Situation) =>
    [1, 2, 3].filter((base) => isOccupied(bases, base) !== isOccupied(play.bases, base)).length +
    Math.abs(outs - play.outs);
  return SITUATIONS.filter((situation) => !new Turn(chart, { ...play, ...situation }).refusal).sort(
    (a, b) => distance(a) - distance(b),
  )[0];
}
