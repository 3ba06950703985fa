import { checkWeighable } from '../engine/house-worth.js';
import { SITUATIONS } from '../model/bases.js';
import { samplesOf, specOf, type Chart } from '../model/chart.js';
import type { InputName, Inputs } from '../model/inputs.js';
import { invalid, type Invalid } from '../model/invalid.js';
import type { ChartId } from '../model/play.js';
import { labelValue } from '../text/inputs.js';

export interface GridColumn {
  /** Empty where the chart reads no rating. */
  label: string;
  /** The rating that it stands for. */
  inputs: Inputs;
}

/** As many as a phone shows at once. */
const MOST_COLUMNS = 6;

/** What a house chart's grid runs across: its choice of column, or else its first rating. */
export const houseRatingOf = (chart: Chart): InputName | undefined =>
  chart.inputs.find((name) => specOf(chart, name).kind === 'rating');

/** Every heading, or some numbers that are spread evenly over a rating's range. */
export function houseColumnsOf(chart: Chart, rating: InputName): GridColumn[] {
  const spec = specOf(chart, rating);
  const step = spec.labels ? 1 : Math.ceil(spec.values.length / MOST_COLUMNS);
  const middle = spec.values.indexOf(spec.sample ?? 0);
  return spec.values
    .filter((_, place) => (place - middle) % step === 0)
    .map((value) => ({ label: labelValue(rating, value, spec), inputs: { [rating]: value } }));
}

/** Why a house chart has no grid, if that is so. */
export function checkHouseGrid(chart: Chart): Invalid | undefined {
  const samples = samplesOf(chart);
  const card = chart.inputs.find((name) => specOf(chart, name).kind === 'card');
  if (card)
    return invalid(
      'chart',
      `It turns on ${specOf(chart, card).label}, which has no odds, so it has no worth to give.`,
    );
  const rating = houseRatingOf(chart);
  for (const { inputs } of rating ? houseColumnsOf(chart, rating) : [{ inputs: {} }]) {
    for (const situation of SITUATIONS) {
      const play = { chart: chart.id as ChartId, ...situation, inputs: { ...samples, ...inputs } };
      const problem = checkWeighable(chart, play);
      if (problem) return problem;
    }
  }
}
