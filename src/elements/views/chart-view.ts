import type { Chart } from '../../core/model/chart.js';
import { isDie } from '../../core/model/inputs.js';
import type { Play, Resolution } from '../../core/model/play.js';
import type { FinishedPlay } from '../../game/actions.js';
import { playOf, resolveAt, shownAt, type Desk } from '../../game/desk.js';

/** What one render of a chart works from. */
export interface ChartView {
  desk: Desk;
  /** The play being entered, and how far it has got. */
  play: Play;
  status: Resolution;
  /** The play just made or previewed on this chart. */
  shown?: FinishedPlay;
  /** The same, unless it is a preview. */
  finished?: FinishedPlay;
}

export const hasDice = (chart: Chart): boolean => chart.inputs.some(isDie);

export function viewOf(desk: Desk): ChartView {
  const play = playOf(desk);
  const shown = shownAt(desk);
  return {
    desk,
    play,
    status: resolveAt(desk, play),
    shown,
    finished: desk.state.isPreview ? undefined : shown,
  };
}
