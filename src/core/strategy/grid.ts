import { settle } from '../engine/settle.js';
import { Turn } from '../engine/turn.js';
import { outcomesOf, valueOf, type Ending } from '../engine/worth.js';
import type { Measure, RunsBaseline } from '../model/baseline.js';
import { BASES, OUTS, type Situation } from '../model/bases.js';
import { samplesOf, specOf, type Chart } from '../model/chart.js';
import { range, sum, TWO_D6 } from '../model/dice.js';
import { BUNT_GRADES, INPUTS, type InputName, type Inputs } from '../model/inputs.js';
import type { Outcome } from '../model/outcome.js';
import type { ChartId, Play } from '../model/play.js';
import type { Rulings } from '../model/rulings.js';
import { pickDefined } from '../model/values.js';
import { houseColumnsOf, houseRatingOf, type GridColumn } from './house-grid.js';

/** What a grid is to show. */
export interface Query {
  chart: Chart;
  measure: Measure;
  inputs: Inputs;
  rulings: Partial<Rulings>;
  baseline: RunsBaseline;
  /** Whose baseline it is; absent for ours. */
  league?: string;
}

export type { GridColumn };

export interface GridRow extends Situation {
  /** For each column, what trying the play adds to swinging away. */
  gains: number[];
}

/** A play's worth in every situation that allows it, at every value of the rating that it turns on. */
export interface Grid extends Query {
  rating?: InputName;
  columns: GridColumn[];
  rows: GridRow[];
}

/** A row's index and a column's. */
export interface Cell {
  row: number;
  column: number;
}

export const FIELDING = ['pitcherE', 'catcherE', 'firstBaseE', 'thirdBaseE'] as const;
const SAMPLE_FIELDING: Inputs = Object.fromEntries(FIELDING.map((name) => [name, INPUTS[name].sample]));

/** The inputs that hold for a whole grid. The others are across it, or would only forbid the play. */
const HELD: readonly InputName[] = [...FIELDING, 'squeeze', 'misses'];

export const heldInputs = (chart: Chart, inputs: Inputs): Inputs =>
  pickDefined(inputs, (name) => HELD.includes(name) && chart.inputs.includes(name));

/** Two d6 are never under 2, so a RUN of 0 is as good as one of 1. */
const RUNS = range(1, 12);

function columnsOf(rating?: InputName): GridColumn[] {
  if (!rating) return [{ label: '', inputs: {} }];
  if (rating === 'buntGrade')
    return BUNT_GRADES.map((buntGrade) => ({ label: buntGrade, inputs: { buntGrade } }));
  return RUNS.map((run) => ({ label: run === 1 ? '0–1' : `${run}`, inputs: { [rating]: run } }));
}

const playOf = ({ chart, inputs, rulings }: Query, { bases, outs }: Situation, rated: Inputs = {}): Play => ({
  chart: chart.id as ChartId,
  bases,
  outs,
  inputs: { ...(chart.gamble ? SAMPLE_FIELDING : samplesOf(chart)), ...heldInputs(chart, inputs), ...rated },
  rulings,
});

/** What the dice may bring, as one outcome for all that differ only in who fields the ball. */
function distinctOutcomes(chart: Chart, play: Play): [Outcome, chance: number][] {
  const found = new Map<string, [Outcome, number]>();
  for (const [outcome, chance] of outcomesOf(chart, play) ?? []) {
    const key = `${outcome.ball} ${outcome.out} ${outcome.gains}`;
    found.set(key, [outcome, chance + (found.get(key)?.[1] ?? 0)]);
  }
  return [...found.values()];
}

/** For each of `RUNS`, the chance that two d6 are no higher. */
const PASSES = RUNS.map((run) => sum(TWO_D6.weights?.slice(0, run - 1) ?? []) / 36);

/**
 * Walking the chart for each cell would take thousands of turns, and two things spare nearly all of them. A chart
 * says who is out and who moves whatever the outs, so one walk serves all three rows. And RUN is read only against
 * two d6, so each RUN is a mix of the lowest, which always fails, and the highest, which never does.
 */
function rowsWith(query: Query, alike: Situation[], columns: GridColumn[], isRun: boolean): GridRow[] {
  const { chart, measure, baseline } = query;
  const situations = alike.filter(
    (situation) => !new Turn(chart, playOf(query, situation), () => undefined).refusal,
  );
  const [first] = situations;
  if (!first) return [];
  const walked = isRun ? columns.filter((_, index) => index === 0 || index === columns.length - 1) : columns;
  const walks = walked.map(({ inputs }) => distinctOutcomes(chart, playOf(query, first, inputs)));

  return situations.map((situation) => {
    const standing = valueOf({ ...situation, runs: 0 }, measure, baseline);
    const gains = walks.map(
      (outcomes) =>
        sum(
          outcomes.map(
            ([outcome, chance]) => chance * valueOf(settle(situation, outcome), measure, baseline),
          ),
        ) - standing,
    );
    const [slowest = 0, fastest = 0] = gains;
    return {
      ...situation,
      gains: isRun ? PASSES.map((pass) => slowest + pass * (fastest - slowest)) : gains,
    };
  });
}

export function gridOf(query: Query): Grid {
  const { chart } = query;
  const byBases = BASES.map((bases) => OUTS.map((outs) => ({ bases, outs })));
  if (!chart.gamble) {
    const rating = houseRatingOf(chart);
    const columns = rating ? houseColumnsOf(chart, rating) : columnsOf();
    // An author's result may turn on the outs, so each situation has its own walk.
    const rows = byBases.flat().flatMap((situation) => rowsWith(query, [situation], columns, false));
    return { ...query, rating, columns, rows };
  }
  const rating = chart.inputs.find((name) => INPUTS[name].kind === 'rating' && !HELD.includes(name));
  const columns = columnsOf(rating);
  const isRun = rating !== undefined && rating !== 'buntGrade';
  return {
    ...query,
    rating,
    columns,
    rows: byBases.flatMap((alike) => rowsWith(query, alike, columns, isRun)),
  };
}

/** The cell where the play does best. */
export function bestCell({ rows }: Grid): Cell {
  const bests = rows.map(({ gains }) => Math.max(...gains));
  const best = Math.max(...bests);
  const row = bests.indexOf(best);
  return { row, column: rows[row]?.gains.lastIndexOf(best) ?? 0 };
}

/** The cell for a situation and the ratings given, or else the sample rating; undefined where the play is not allowed. */
export function cellFor(
  { chart, rows, columns, rating }: Grid,
  situation: Situation,
  inputs: Inputs,
): Cell | undefined {
  const row = rows.findIndex(({ bases, outs }) => bases === situation.bases && outs === situation.outs);
  if (row < 0) return;
  const value = rating && (inputs[rating] ?? specOf(chart, rating).sample);
  return {
    row,
    column: Math.max(
      columns.findIndex((column) => rating && column.inputs[rating] === value),
      0,
    ),
  };
}

/** Each way that one cell's play can leave the inning, the likeliest first. */
export function endingsOf(
  grid: Grid,
  situation: Situation,
  { inputs }: GridColumn,
): (Ending & { chance: number })[] {
  const found = new Map<string, Ending & { chance: number }>();
  for (const [outcome, chance] of distinctOutcomes(grid.chart, playOf(grid, situation, inputs))) {
    const { bases, outs, runs } = settle(situation, outcome);
    const key = `${bases} ${outs} ${runs}`;
    found.set(key, { bases, outs, runs, chance: chance + (found.get(key)?.chance ?? 0) });
  }
  return [...found.values()].sort((a, b) => b.chance - a.chance);
}
