import type { ChartId, Invalid } from 'smallball/core';
import { strategyOf, type StrategyOptions, type StrategyTable } from 'smallball/sheet';
import type { Figure } from './figure.js';

export const strategyPrintout = ({ summary, ...table }: StrategyTable): Figure['printout'] => ({
  lead: summary,
  tables: [table],
});

/** The grid that the builder's fields, or a frame's address, describe. */
export function readStrategy(
  chart: ChartId,
  fields: URLSearchParams,
  presets: Pick<StrategyOptions, 'inputs' | 'rulings'>,
): Figure | Invalid {
  const given = (name: string) => fields.get(name)?.trim() || undefined;
  const measure = given('measure') as StrategyOptions['measure'];
  const baselineName = given('baseline-name');
  const read = strategyOf(chart, { ...presets, measure, baseline: given('baseline'), baselineName });
  if (read.status !== 'ok') return read;
  const { baseline, table } = read;
  return {
    attributes: { measure, baseline, 'baseline-name': baseline && baselineName },
    printout: strategyPrintout(table),
    isStock: !baseline && Object.keys({ ...presets.inputs, ...presets.rulings }).length === 0,
  };
}
