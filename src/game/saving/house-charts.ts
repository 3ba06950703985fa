import type { HouseChart } from '../../core/model/house-chart.js';
import type { GameRecord } from '../state.js';

/** Each house chart that a game holds, once: those of its plays in order, and then those only on its keypad. */
export function houseChartsOf({ log, houseCharts }: GameRecord): HouseChart[] {
  const charts = new Set<HouseChart>();
  for (const { play } of log) if (typeof play?.chart === 'object') charts.add(play.chart);
  return [...new Set([...charts, ...houseCharts])];
}
