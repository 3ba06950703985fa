import { CHARTS } from '../../../src/core/charts/all.js';
import { charts, decodePlay, type ChartInfo, type Play, type Ruleset } from '../../../src/core/index.js';
import { LINK_FRAGMENT } from '../../../src/core/links/link.js';
import { RULESETS } from '../../../src/core/model/play.js';

export const GAME_NAMES: Record<Ruleset, string> = { payoff: 'Payoff Pitch', classic: 'Classic' };

export const chartsOf = (ruleset: Ruleset): ChartInfo[] =>
  charts.filter(({ id }) => id.startsWith(`${ruleset}/`));

export const rulesetOf = (id: string): Ruleset | undefined =>
  RULESETS.find((ruleset) => id.startsWith(`${ruleset}/`));

const TAGS = { bunt: 'bunt-chart', squeeze: 'squeeze-resolver', out: 'out-chart' };

/** The element that shows a chart. */
export const tagOf = (id: string): string => TAGS[CHARTS.find((each) => each.id === id)?.family ?? 'out'];

/** The play in the page's address. A damaged link is left for a chart to report. */
export function linkedPlay(): Play | undefined {
  if (!location.hash.startsWith(LINK_FRAGMENT)) return;
  const link = decodePlay(location.hash);
  return link.status === 'ok' ? link.play : undefined;
}
