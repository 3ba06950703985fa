// What the builder and a frame both know of the elements. A frame loads this, so it imports no rules.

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

/** The elements inside an embedded game. The classic game has no out charts. */
export const gameParts = (ruleset: string): { tag: string; attributes: Record<string, boolean> }[] => [
  { tag: 'diamond-view', attributes: {} },
  ...CHART_TAGS.filter((tag) => ruleset !== 'classic' || tag !== 'out-chart').map((tag) => ({
    tag,
    attributes: { compact: true, collapsed: true },
  })),
  { tag: 'play-log', attributes: {} },
];

/** A stored game wins over the attributes, so games that open differently must not share a key. */
export const storageKeyOf = (fields: URLSearchParams): string =>
  [
    'smallball',
    fields.get('game-id') || 'game',
    fields.get('ruleset') || 'payoff',
    (fields.get('bases') || '---').replaceAll('-', 'x'),
    fields.get('outs') || 0,
  ].join('-');

/** The least script that runs an element, under `dist/`. A game holds most of the others. */
export const scriptOf = (tag: string): string =>
  tag === 'baseball-game' ? 'smallball.js' : `elements/${tag}.js`;
