import { specOf, type Chart } from '../model/chart.js';
import type { InputName, Inputs, InputSpec } from '../model/inputs.js';
import type { Path, Play } from '../model/play.js';
import { branches, isThrown } from './branches.js';

/**
 * For a play that is allowed, the chance that the dice land on each row of its own chart, before any later step.
 * It is the name of what is missing while that decides the row.
 */
export function rowChances(chart: Chart, play: Play): Map<string, number> | InputName {
  // No chart's roll depends on who fields the ball.
  const inputs = { ...play.inputs, fielder: Number(specOf(chart, 'fielder').values[0]) };
  const untilRow = (spec: InputSpec, path: Path) => isThrown(spec) && path.length === 0;
  const chances = new Map<string, number>();
  for (const [{ path, missing }, chance] of branches(chart, { ...play, inputs }, untilRow)) {
    const [first] = path;
    if (first) chances.set(first.row, (chances.get(first.row) ?? 0) + chance);
    else if (missing) return missing;
  }
  return chances;
}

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
