import type { Chart } from '../model/chart.js';
import { invalid, type Invalid } from '../model/invalid.js';
import { listValues, notAccepted } from './messages.js';

/** Says why a chart cannot be weighed against swinging away, and which can. */
export function hasNoWorth(id: unknown, weighed: readonly Chart[]): Invalid {
  const ids = weighed.map((chart) => chart.id);
  if (id !== 'classic/squeeze') return notAccepted('chart', id, ids);
  return invalid(
    'chart',
    `The classic squeeze is decided by the batter’s card, which we don’t have, so it has no worth to give: use ${listValues(ids)}.`,
  );
}
