import { balanceOn, type Balance } from '../../core/engine/balance.js';
import { samplesOf, specOf, type Chart } from '../../core/model/chart.js';
import type { Refused } from '../../core/model/play.js';
import { remembering } from '../../core/model/remember.js';
import { labelValue, nameInput } from '../../core/text/inputs.js';
import type { Contents } from './contents.js';

/** What a book's batting table adds up to. */
export interface Batting {
  chart: Chart;
  /** With every rating and column at its middle, which `assumed` names. */
  average: Balance;
  assumed: string[];
  /** For each of the table's columns, if it has them. */
  columns: [label: string, Balance][];
}

/** The first play that serves any batter, or why its text leaves that unknown. A bunt or a steal is about the runners. */
export const battingOf = remembering(({ tables }: Contents): Batting | Refused | null => {
  for (const { chart, play } of tables) {
    if (!play || chart.ruleset || chart.kind !== 'at-bat') continue;
    const samples = samplesOf(chart);
    const average = balanceOn(chart, samples);
    if (average.status !== 'ok' && average.code === 'only-text') return average;
    if (average.status !== 'ok') continue;
    const assumed = chart.inputs.flatMap((name) => {
      const spec = specOf(chart, name);
      return spec.sample === undefined
        ? []
        : `the ${nameInput(spec)} is ${labelValue(name, spec.sample, spec)}`;
    });
    const columns = (chart.specs?.choice?.labels ?? []).flatMap((label, place): Batting['columns'] => {
      const balance = balanceOn(chart, { ...samples, choice: place + 1 });
      return balance.status === 'ok' ? [[label, balance]] : [];
    });
    return { chart, average, assumed, columns };
  }
  return null;
});
