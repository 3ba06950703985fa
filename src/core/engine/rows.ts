import { specOf, type Chart } from '../model/chart.js';
import type { InputName, Inputs } from '../model/inputs.js';
import type { Play } from '../model/play.js';
import { branches } from './branches.js';

/** A play that lands on a row: it keeps the inputs given, where they allow that, and makes up the rest. */
export function exampleOf(chart: Chart, play: Play, row: string): Play | undefined {
  for (const given of [play.inputs, {}]) {
    let goingOn: Inputs | undefined;
    for (const [{ path, inputs }] of branches(chart, { ...play, inputs: given }, () => true)) {
      if (path[0]?.row !== row) continue;
      if (path.length === 1) return { ...play, inputs };
      goingOn ??= inputs;
    }
    if (goingOn) return { ...play, inputs: goingOn };
  }
}

/** The row that each value of a die leads to first; undefined when more than that die decides the row. */
export function rowsByValue(chart: Chart, play: Play, die: InputName): Map<number, string> | undefined {
  const rows = new Map<number, string>();
  // A number that the owner's dice chart never gives still has its row.
  const even = { ...play, rulings: { ...play.rulings, diceChart: undefined } };
  const ways = branches(chart, even, (_, path, name) => name === die && path.length === 0);
  for (const [{ path }, , groups] of ways) {
    if (!path[0]) return;
    for (const value of groups.get(die)?.values ?? specOf(chart, die).values)
      rows.set(Number(value), path[0].row);
  }
  return new Map([...rows].sort((a, b) => a[0] - b[0]));
}
