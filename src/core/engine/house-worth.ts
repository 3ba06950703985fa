import type { Baseline } from '../model/baseline.js';
import { specOf, type Chart } from '../model/chart.js';
import { isDie, type Inputs } from '../model/inputs.js';
import { invalid, type Invalid } from '../model/invalid.js';
import type { Play } from '../model/play.js';
import { pickDefined } from '../model/values.js';
import { branches, isThrown } from './branches.js';
import { worthOn, type Worth } from './worth.js';

/** Each is walked through all its dice. */
const MOST_CASES = 1000;

/** Why a house chart has no worth to give, if that is so. */
export function checkWeighable(chart: Chart, play: Play): Invalid | undefined {
  for (const [{ outcome }] of branches(chart, play, isThrown))
    if (outcome?.isText)
      return invalid('chart', `“${outcome.phrase}” is only text, so the play has no worth to give.`);
}

/** A house chart's worth, over every value of each rating and choice that the play lacks. */
export function houseWorthOn(chart: Chart, play: Play, baseline: Baseline): Worth | Invalid | undefined {
  let cases: Inputs[] = [pickDefined(play.inputs)];
  for (const name of chart.inputs) {
    const { values, kind, label } = specOf(chart, name);
    if (isDie(name) || kind === 'condition' || play.inputs?.[name] !== undefined) continue;
    cases = cases.flatMap((known) => values.map((value) => ({ ...known, [name]: value })));
    if (cases.length > MOST_CASES)
      return invalid(name, `There are too many cases to weigh: give ${label}, as ${name}.`);
  }
  const problem = cases.reduce<Invalid | undefined>(
    (found, inputs) => found ?? checkWeighable(chart, { ...play, inputs }),
    undefined,
  );
  return problem ?? worthOn(chart, play, baseline, cases);
}
