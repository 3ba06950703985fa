import type { Chart } from '../../core/chart.js';
import { isDie } from '../../core/inputs.js';
import type { Play, Resolution } from '../../core/play.js';
import { playOf, resolveAt, type Desk } from '../../game/desk.js';
import type { LogEntry } from '../../game/state.js';

export type PlayEntry = Extract<LogEntry, { type: 'play' }>;

/** What one render of a chart works from. */
export interface ChartView {
  desk: Desk;
  /** The play being entered, and how far it has got. */
  play: Play;
  status: Resolution;
  /** The play just made or previewed on this chart. */
  shown?: PlayEntry;
  /** The same, unless it is a preview. */
  finished?: PlayEntry;
}

export const hasDice = (chart: Chart): boolean => chart.inputs.some(isDie);

export function shownAt(desk: Desk): PlayEntry | undefined {
  const { touched, state } = desk.store;
  return touched === desk && state.last?.play?.chart === desk.source ? (state.last as PlayEntry) : undefined;
}

export function viewOf(desk: Desk, preview?: LogEntry): ChartView {
  const play = playOf(desk);
  const shown = shownAt(desk);
  return {
    desk,
    play,
    status: resolveAt(desk, play),
    shown,
    finished: shown === preview ? undefined : shown,
  };
}
