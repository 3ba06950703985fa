import { ourReading, ruledRow, type Chart, type Row } from '../model/chart.js';
import type { Step } from '../model/play.js';
import type { RulingName, Rulings } from '../model/rulings.js';
import { stateRuling } from '../text/rulings.js';

/** A chart's rows, saying what the rulings in force make them say. */
export const rowsUnder = (chart: Chart, rulings?: Partial<Rulings>): Row[] =>
  chart.rows.map((row) => ruledRow(chart, row, rulings));

/** A chart's keys and readings, then the rulings in force, but for those that concern a chart that it leads to. */
export function notesUnder(chart: Chart, rulings?: Partial<Rulings>): Step[] {
  const isOwn = (name: RulingName) => !chart.onward?.some((other) => other.rulings?.includes(name));
  const inForce = (chart.rulings ?? [])
    .filter(isOwn)
    .map((name) => ourReading(name, stateRuling(name, rulings)));
  return [...chart.notes, ...inForce];
}
