import { encodePlay } from '../../../src/core/index.js';
import { kebab } from '../../../src/core/text/spelling.js';
import { tagOf } from '../site/charts.js';
import { toStyle } from './colors.js';
import { blockTag, openTag, type Attributes } from './html.js';
import { plainHtmlLines } from './plain-html.js';
import type { Settings } from './settings.js';
import { sheetOf } from './sheet.js';
import { CHART_TAGS } from './widgets.js';

function attributesOf(settings: Settings): Attributes {
  const { tag, ruleset, chart, house, play, bases, outs, dice, compact, rulings, colors } = settings;
  const isGame = tag === 'baseball-game';
  const rulingAttributes = Object.entries(play ? {} : rulings).map(([name, reading]) => [
    kebab(name),
    [reading].flat().join(' '),
  ]);
  return {
    ruleset,
    chart,
    name: house?.name,
    dice: house?.dice ?? dice,
    'allowed-bases': house?.allowedBases?.join(' '),
    'max-outs': house?.maxOuts,
    replaces: house?.replaces,
    bases,
    outs: outs || undefined,
    ...Object.fromEntries(rulingAttributes),
    play: play && encodePlay(play),
    controls: isGame,
    compact: compact && !isGame,
    style: toStyle(colors),
  };
}

function gameLines(settings: Settings, href?: string): string[] {
  const chartLines = CHART_TAGS.flatMap((tag) => {
    const charts = settings.charts.filter(({ id }) => tagOf(id) === tag);
    const { tables, link } = sheetOf({ ...settings, charts }, tag === 'bunt-chart' ? href : undefined);
    const fallback = plainHtmlLines({ tables, link });
    return charts.length ? blockTag(tag, fallback, { compact: true, collapsed: true }) : [];
  });
  const empty = (tag: string) => `${openTag(tag)}</${tag}>`;
  return [empty('diamond-view'), ...chartLines, empty('play-log')];
}

/** The element, holding what a host that strips scripts will show in its place. */
export function elementHtml(settings: Settings, href?: string): string {
  const inside =
    settings.tag === 'baseball-game' ? gameLines(settings, href) : plainHtmlLines(sheetOf(settings, href));
  return blockTag(settings.tag, inside, attributesOf(settings)).join('\n');
}
