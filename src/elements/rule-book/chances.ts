import { branches, isThrown } from '../../core/engine/branches.js';
import type { Chart } from '../../core/model/chart.js';
import { sum } from '../../core/model/dice.js';
import type { Path, Play } from '../../core/model/play.js';

/** The row that a path rolled in each of a play's tables, by the table's title. */
export function marksOn(chart: Chart, path: Path): Map<string, Path[number]> {
  const titleOf = (id: string) =>
    [chart, ...(chart.onward ?? [])].find((each) => each.id === id)?.title ?? '';
  return new Map([...path].reverse().map((mark) => [titleOf(mark.chart), mark]));
}

/** By a table's title and then a row's id. */
export type Chances = Map<string, Map<string, number>>;

/** Each row's chance, once a play has come to its table. A table whose row is certain has none. */
export function chancesOn(chart: Chart, play: Play): Chances {
  const chances: Chances = new Map();
  for (const [{ path }, chance] of branches(chart, play, isThrown)) {
    for (const [title, { row }] of marksOn(chart, path)) {
      const rows = chances.get(title) ?? new Map<string, number>();
      chances.set(title, rows.set(row, (rows.get(row) ?? 0) + chance));
    }
  }
  for (const [title, rows] of chances) {
    const whole = sum([...rows.values()]);
    for (const [row, chance] of rows) rows.set(row, chance / whole);
    if (rows.size < 2) chances.delete(title);
  }
  return chances;
}
