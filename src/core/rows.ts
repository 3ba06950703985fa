import { branches } from './branches.js';
import type { Chart } from './chart.js';
import type { Inputs } from './inputs.js';
import { odds } from './odds.js';
import type { Play } from './play.js';

/**
 * The chance that the dice land on each row of the play's own chart, before any later step.
 * It is the label of what is missing while that decides the row.
 */
export function rowChances(chart: Chart, play: Play): Map<string, number> | string | undefined {
  // No chart's roll depends on who fields the ball.
  const fielder = chart.specs?.fielder?.values[0] as number | undefined;
  const result = odds({ ...play, inputs: { ...play.inputs, fielder } });
  if (result.status !== 'ok') return;
  const undecided = result.open.find(({ path }) => !path[0]);
  if (undecided) return undecided.input.label;
  const chances = new Map<string, number>();
  for (const { chance, path } of [...result.outcomes, ...result.open]) {
    chances.set(path[0]!.row, (chances.get(path[0]!.row) ?? 0) + chance);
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
