import { ourReading, ruledRow, rulingsOf, type Chart, type Row } from '../model/chart.js';
import type { Step } from '../model/play.js';
import type { RulingName, Rulings } from '../model/rulings.js';
import { stateRuling } from '../text/rulings.js';

/** A chart's rows, saying what the rulings in force make them say. */
export const rowsUnder = (chart: Chart, rulings?: Partial<Rulings>): Row[] =>
  chart.rows.map((row) => ruledRow(chart, row, rulings));

const mention = (rows: readonly Row[], { code }: Step) => rows.some(({ notes }) => notes?.includes(code));

/**
 * A chart's keys and readings, then the rulings in force, but for those that concern a chart that it leads to.
 * A note goes when a ruling has rewritten every row that it was about.
 */
export function notesUnder(chart: Chart, rulings?: Partial<Rulings>): Step[] {
  const isOwn = (name: RulingName) => !chart.onward?.some((other) => other.rulings?.[name]);
  const inForce = rulingsOf(chart)
    .filter(isOwn)
    .map((name) => ourReading(name, stateRuling(chart, name, rulings)));
  const rows = rowsUnder(chart, rulings);
  return [...chart.notes.filter((note) => mention(rows, note) || !mention(chart.rows, note)), ...inForce];
}
