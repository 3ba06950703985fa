import { GAMBLES } from '../charts/gambles.js';
import { findChart } from '../engine/check.js';
import { RUN_EXPECTANCY } from '../engine/run-expectancy.js';
import type { Measure, RunsBaseline } from '../model/baseline.js';
import type { Library } from '../model/chart.js';
import type { Inputs } from '../model/inputs.js';
import { invalid, type Invalid } from '../model/invalid.js';
import type { Rulings } from '../model/rulings.js';
import { isRecord } from '../model/values.js';
import { hasNoWorth } from '../text/worth.js';
import { heldInputs, type Query } from './grid.js';
import { checkHouseGrid } from './house-grid.js';
import { readBaseline } from './read-baseline.js';

/** What `<bunt-strategy>` takes besides its chart. */
export interface StrategyOptions {
  /** `runs` unless given. */
  measure?: Measure;
  /** The fielders' E, the kind of squeeze and a first miss are read. */
  inputs?: Inputs;
  rulings?: Partial<Rulings>;
  /** A league's own run expectancy, as an object or as a table in text. */
  baseline?: RunsBaseline | string;
  /** Whose that is. */
  baselineName?: string;
}

const NO_READER = invalid(
  'chart',
  'A house chart needs the script of <house-chart> or <rule-book> on the page too.',
);

export const hasChances = (baseline: RunsBaseline): boolean => Boolean(baseline['---'].scoreChance);

/** Checks the chart and the baseline. The other options must be valid already. */
export function queryOf(
  id: unknown,
  options: StrategyOptions,
  compileHouse?: Library['compileHouse'],
): Query | Invalid {
  const { inputs = {}, rulings = {}, baselineName } = options;
  const measure = options.measure ?? 'runs';
  const chart = findChart({ charts: GAMBLES, compileHouse }, id);
  if (!chart) return isRecord(id) ? NO_READER : hasNoWorth(id, GAMBLES);
  if ('status' in chart) return chart;
  const problem = !chart.gamble && checkHouseGrid(chart);
  if (problem) return problem;
  const query = { chart, measure, inputs: heldInputs(chart, inputs), rulings, baseline: RUN_EXPECTANCY };
  if (options.baseline == null || options.baseline === '') return query;

  const read = readBaseline(options.baseline);
  if (read.status !== 'ok') return read;
  if (measure === 'score-chance' && !hasChances(read.baseline))
    return invalid(
      'baseline',
      'The baseline has no chances to score: add three to each row, or measure in runs.',
    );
  return {
    ...query,
    baseline: read.baseline,
    league: `${baselineName ?? ''}`.trim() || 'the author’s own league',
  };
}
