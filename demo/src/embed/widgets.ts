import { charts, type ChartId, type Ruleset } from 'smallball/core';
import { sheetOf, strategyOf, type Sheet } from 'smallball/sheet';

export const CHART_TAGS = ['bunt-chart', 'squeeze-resolver', 'out-chart'] as const;

export const TAGS = [
  ...CHART_TAGS,
  'house-chart',
  'bunt-strategy',
  'game-recap',
  'baseball-game',
  'diamond-view',
  'dice-roller',
] as const;
export type Tag = (typeof TAGS)[number];

export const TITLES: Record<Tag, string> = {
  'bunt-chart': 'Bunt charts',
  'squeeze-resolver': 'Squeeze chart',
  'out-chart': 'Out charts',
  'house-chart': 'House chart',
  'bunt-strategy': 'When to bunt',
  'game-recap': 'Game recap',
  'baseball-game': 'Baseball game',
  'diamond-view': 'Baseball diamond',
  'dice-roller': 'Dice',
};

/** The built-in charts that an element can show, under the default rulings. */
export const BUILT_IN: (Sheet & { id: ChartId })[] = charts.flatMap(({ id }) => {
  const read = sheetOf(id);
  return read.status === 'ok' && read.sheet.tag ? { ...read.sheet, id } : [];
});

/** The charts that `<bunt-strategy>` takes. */
export const WEIGHED = BUILT_IN.filter(({ id }) => strategyOf(id).status === 'ok');

/** The built-in charts that an element shows, leaving out any that has no table. */
export const chartsOf = (tag: string, ruleset: Ruleset): typeof BUILT_IN =>
  (tag === 'bunt-strategy'
    ? WEIGHED
    : BUILT_IN.filter((sheet) => tag === 'baseball-game' || tag === sheet.tag)
  ).filter((sheet) => sheet.rows.length > 0 && sheet.ruleset === ruleset);

/** The elements inside an embedded game. */
export const gameParts = (ruleset: Ruleset): { tag: string; attributes: Record<string, boolean> }[] => [
  { tag: 'diamond-view', attributes: {} },
  ...CHART_TAGS.filter((tag) => chartsOf(tag, ruleset).length > 0).map((tag) => ({
    tag,
    attributes: { compact: true, collapsed: true },
  })),
  { tag: 'play-log', attributes: {} },
];

/** The least script that runs an element, under `dist/`. A game holds most of the others. */
export const scriptOf = (tag: string): string =>
  tag === 'baseball-game' ? 'smallball.js' : `elements/${tag}.js`;

/** The same script's name, as its author saves it. */
export const scriptNameOf = (tag: string): string => scriptOf(tag).replace('elements/', '');
