import type { ChartId, Inputs, Play } from 'smallball/core';
import { asAttributes } from '../embed/ratings.js';
import { rulesetOf, tagOf } from '../site/charts.js';
import { createElement } from '../site/dom.js';

/** A chart as the reader has set it. */
export interface Setting extends Pick<Play, 'bases' | 'outs'> {
  chart: ChartId;
  inputs: Inputs;
}

/** The element for a setting, with no attribute that says only what is so by default. */
export function elementFor({ chart, bases, outs, inputs }: Setting): HTMLElement {
  return createElement(tagOf(chart), {
    ...(rulesetOf(chart) === 'classic' && { ruleset: 'classic' }),
    chart,
    bases,
    ...(outs > 0 && { outs: `${outs}` }),
    ...asAttributes(inputs),
  });
}
