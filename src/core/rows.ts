import { branches } from './branches.js';
import { specOf, type Chart } from './chart.js';
import type { Inputs } from './inputs.js';
import type { Play } from './play.js';

/**
 * For a play that is allowed, the chance that the dice land on each row of its own chart, before any later step.
 * It is the label of what is missing while that decides the row.
 */
export function rowChances(chart: Chart, play: Play): Map<string, number> | string {
  // No chart's roll depends on who fields the ball.
  const inputs = { ...play.inputs, fielder: specOf(chart, 'fielder').values[0] as number };
  const chances = new Map<string, number>();
  for (const [{ path, missing }, chance] of branches(
    chart,
    { ...play, inputs },
    ({ dice }, path) => dice && !path[0],
  )) {
    if (!path[0]) return specOf(chart, missing!).label;
    chances.set(path[0].row, (chances.get(path[0].row) ?? 0) + chance);
  }
  return chances;
}

/** A play that lands on a row: it keeps the inputs given, where they allow that, and makes up the rest. */
export function exampleOf(chart: Chart, play: Play, row: string): Play | undefined {
  for (const given of [play.inputs, {}]) {
    let found: Inputs | undefined;
    for (const [{ path, inputs }] of branches(chart, { ...play, inputs: given }, () => true)) {
      if (path[0]?.row !== row) continue;
      if (!path[1]) return { ...play, inputs };
      found ??= inputs;
    }
    if (found) return { ...play, inputs: found };
  }
}
