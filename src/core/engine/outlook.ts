import { BATTER, isOccupied } from '../model/bases.js';
import { specOf, type Aim, type Chart } from '../model/chart.js';
import { INPUTS, type InputName } from '../model/inputs.js';
import type { Settled } from '../model/outcome.js';
import type { Play } from '../model/play.js';
import { keysOf, pickDefined } from '../model/values.js';
import { branches, isThrown } from './branches.js';
import { settle } from './settle.js';

/** What the dice not yet given may bring, for a play that is allowed. */
export interface Outlook {
  /** The id of the column in force, when one is. */
  column?: string;
  /** The chance of each row being the one that is rolled, wherever the play goes on from there. */
  rows: Map<string, number>;
  /** The chance of each thing that a reader may care about, the likeliest interest first. */
  aims: { kind: Aim; chance: number }[];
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
  const own = chart.aim ?? 'reach';
  const kinds: Aim[] = isOccupied(play.bases, 3) && chart.aim !== 'reach' ? ['run', own] : [own];
  const outlook: Outlook = { rows: new Map(), aims: kinds.map((kind) => ({ kind, chance: 0 })) };
  const columns = new Set<string>();
  for (const [{ path, missing, outcome }, chance] of branches(chart, play, isThrown)) {
    // A play that waits for a rating that is seldom read still has a row to be counted on.
    if (missing && !INPUTS[missing].isRare) outlook.waitsFor ??= missing;
    if (path[0]?.column !== undefined) columns.add(path[0].column);
    const row = path.find((mark) => mark.chart === chart.id)?.row;
    if (row !== undefined) outlook.rows.set(row, (outlook.rows.get(row) ?? 0) + chance);
    // A row of text may be a run or an out for all we know, so no such chance can be given.
    if (outcome?.isText) outlook.aims = [];
    const after = outcome && settle(play, outcome);
    for (const aim of outlook.aims) if (after && AIMS[aim.kind](after)) aim.chance += chance;
  }
  // Where a roll chooses the column, none is in force beforehand.
  if (columns.size === 1) [outlook.column] = columns;
  return outlook;
}

/**
 * The inputs that some play in this situation would read, each with the chance that it is, whatever the ratings and
 * cards turn out to be. The highest ratings stand in for the real ones, since they pass every check and so lead furthest.
 */
export function reachOf(chart: Chart, play: Play): Map<InputName, number> {
  const reach = new Map<InputName, number>();
  const ratings = chart.inputs.filter((name) => specOf(chart, name).kind === 'rating');
  const inputs = {
    ...pickDefined(play.inputs, (name) => INPUTS[name].kind === 'condition'),
    ...Object.fromEntries(ratings.map((name) => [name, specOf(chart, name).values.at(-1)])),
  };
  for (const [turn, chance] of branches(chart, { ...play, inputs }, ({ kind }) => kind !== 'condition')) {
    for (const name of keysOf(turn.inputs)) reach.set(name, (reach.get(name) ?? 0) + chance);
  }
  return reach;
}
