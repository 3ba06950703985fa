import { BATTER, isOccupied } from '../model/bases.js';
import type { Aim, Chart } from '../model/chart.js';
import { INPUTS, type InputName } from '../model/inputs.js';
import type { Settled } from '../model/outcome.js';
import type { Play } from '../model/play.js';
import { keysOf } from '../model/values.js';
import { branches, isThrown } from './branches.js';
import { settle } from './settle.js';

/** What the dice not yet given may bring, for a play that is allowed. */
export interface Outlook {
  /** Every input that some throw would have the chart read. */
  reads: Set<InputName>;
  /** The id of the column in force, when one is. */
  column?: string;
  /** The chance that the play ends on each row of its own chart. */
  rows: Map<string, number>;
  /** The chance of what the chart's `aim` names, or of a run when the chart is about a runner on third. */
  aim: { kind: Aim; chance: number };
  /** A rating or card without which the chances are not known. */
  waitsFor?: InputName;
}

const AIMS: Record<Aim, (after: Settled) => boolean> = {
  run: ({ runs }) => runs > 0,
  reach: ({ moves, outs }) =>
    outs < 3 && moves.some(({ from, to, out }) => from === BATTER && to > 0 && !out),
  advance: ({ moves, outs }) =>
    outs < 3 && moves.every(({ from, to, out }) => from === BATTER || (!out && to > from)),
  'double-play': ({ putOuts }) => putOuts.length > 1,
};

export function outlookOf(chart: Chart, play: Play): Outlook {
  const kind = isOccupied(play.bases, 3) && chart.aim !== 'reach' ? 'run' : (chart.aim ?? 'reach');
  const outlook: Outlook = { reads: new Set(), rows: new Map(), aim: { kind, chance: 0 } };
  for (const [{ path, inputs, missing, outcome }, chance] of branches(chart, play, isThrown)) {
    for (const name of keysOf(inputs)) outlook.reads.add(name);
    if (missing) outlook.reads.add(missing);
    // A play that waits for a rating that is seldom read still has a row to be counted on.
    if (missing && !INPUTS[missing].isRare) outlook.waitsFor ??= missing;
    outlook.column ??= path[0]?.column;
    const row = path.findLast((mark) => mark.chart === chart.id)?.row;
    if (row !== undefined) outlook.rows.set(row, (outlook.rows.get(row) ?? 0) + chance);
    if (outcome && AIMS[kind](settle(play, outcome))) outlook.aim.chance += chance;
  }
  return outlook;
}
