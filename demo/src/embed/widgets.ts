import { CHARTS } from '../../../src/core/charts/all.js';
import type { Chart } from '../../../src/core/model/chart.js';
import type { Ruleset } from '../../../src/core/model/play.js';
import { tagOf } from '../site/charts.js';

export const CHART_TAGS = ['bunt-chart', 'squeeze-resolver', 'out-chart'] as const;

export const TAGS = [...CHART_TAGS, 'house-chart', 'baseball-game', 'diamond-view', 'dice-roller'] as const;
export type Tag = (typeof TAGS)[number];

export const TITLES: Record<Tag, string> = {
  'bunt-chart': 'Bunt charts',
  'squeeze-resolver': 'Squeeze chart',
  'out-chart': 'Out charts',
  'house-chart': 'House chart',
  'baseball-game': 'Baseball game',
  'diamond-view': 'Baseball diamond',
  'dice-roller': 'Dice',
};

/** The built-in charts that an element shows, leaving out any that has no table. */
export const chartsOf = (tag: Tag, ruleset: Ruleset): Chart[] =>
  CHARTS.filter(
    ({ id, rows }) =>
      rows.length > 0 && id.startsWith(`${ruleset}/`) && (tag === 'baseball-game' || tag === tagOf(id)),
  );
