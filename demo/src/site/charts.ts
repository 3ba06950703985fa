import { charts, decodePlay, type ChartInfo, type Play, type Ruleset } from '../../../src/core/index.js';
import { LINK_FRAGMENT } from '../../../src/core/link.js';
import { RULESETS } from '../../../src/core/play.js';

export const GAME_NAMES: Record<Ruleset, string> = { payoff: 'Payoff Pitch', classic: 'Classic' };

export const chartsOf = (ruleset: Ruleset): ChartInfo[] =>
  charts.filter(({ id }) => id.startsWith(`${ruleset}/`));

export const rulesetOf = (id: string): Ruleset | undefined =>
  RULESETS.find((ruleset) => id.startsWith(`${ruleset}/`));

/** The element that shows a chart. */
export function tagOf(id: string): string {
  if (id.endsWith('/squeeze')) return 'squeeze-resolver';
  return /sacrifice|bunt-for-hit|hit-and-run/.test(id) ? 'bunt-chart' : 'out-chart';
}

/** The play in the page's address. A damaged link is left for a chart to report. */
export function linkedPlay(): Play | undefined {
  if (!location.hash.startsWith(LINK_FRAGMENT)) return;
  const link = decodePlay(location.hash);
  return link.status === 'ok' ? link.play : undefined;
}
