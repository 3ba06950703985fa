import { checkPresets } from '../../../src/core/engine/check.js';
import { compileHouseChart } from '../../../src/core/house/compile.js';
import { decodePlay, parseChart, type HouseChart, type Play } from '../../../src/core/index.js';
import { BASES, OUTS, type Bases, type Outs } from '../../../src/core/model/bases.js';
import type { Chart } from '../../../src/core/model/chart.js';
import { DICE, type DiceName } from '../../../src/core/model/dice.js';
import { invalid, type Invalid } from '../../../src/core/model/invalid.js';
import { RULESETS, type Ruleset } from '../../../src/core/model/play.js';
import { RULINGS, type RulingName, type Rulings } from '../../../src/core/model/rulings.js';
import { notAccepted } from '../../../src/core/text/messages.js';
import { kebab } from '../../../src/core/text/spelling.js';
import { rulesetOf, tagOf } from '../site/charts.js';
import { weightsIn } from '../site/rulings.js';
import { readColors, type Colors } from './colors.js';
import { chartsOf, TAGS, type Tag } from './widgets.js';

/** What is to be embedded. Whatever is absent is left to the element. */
export interface Settings {
  tag: Tag;
  ruleset?: Ruleset;
  /** Every chart shown. */
  charts: Chart[];
  /** The id of the only chart to show. */
  chart?: string;
  house?: HouseChart;
  play?: Play;
  bases?: Bases;
  outs?: Outs;
  dice?: DiceName;
  compact?: boolean;
  rulings: Partial<Rulings>;
  colors: Colors;
}

type Subject = Omit<Settings, 'rulings' | 'colors'> & Partial<Pick<Settings, 'rulings'>>;

const CHOICES = {
  element: [...TAGS, 'play'],
  ruleset: RULESETS,
  bases: BASES,
  outs: OUTS,
  dice: DICE,
} as const;
type Chosen = { [Name in keyof typeof CHOICES]?: (typeof CHOICES)[Name][number] };

function readChoices(fields: URLSearchParams): Chosen | Invalid {
  const chosen: Record<string, unknown> = {};
  for (const [name, choices] of Object.entries(CHOICES)) {
    const text = fields.get(name);
    if (!text) continue;
    chosen[name] = choices.find((choice) => `${choice}` === text);
    if (chosen[name] === undefined) return notAccepted(name, text, choices);
  }
  return chosen;
}

function readRulings(fields: URLSearchParams): Partial<Rulings> | Invalid {
  const rulings: Record<string, unknown> = {};
  for (const name of Object.keys(RULINGS) as RulingName[]) {
    const text = fields.get(kebab(name))?.trim();
    if (!text || text === (RULINGS[name] as readonly string[])[0]) continue;
    rulings[name] = name === 'diceChart' ? weightsIn(text) : text;
  }
  return checkPresets({ rulings }) ?? rulings;
}

function houseSubject(house: HouseChart): Subject | Invalid {
  const chart = compileHouseChart(house);
  return 'status' in chart ? chart : { tag: 'house-chart', house, charts: [chart] };
}

function readHouse(fields: URLSearchParams): Subject | Invalid {
  const given = (name: string) => fields.get(name)?.trim() || undefined;
  if (!given('table')) return invalid('source', 'Paste your table, or open a CSV file.');
  const parsed = parseChart(fields.get('table')!, {
    name: given('name'),
    dice: given('dice'),
    allowedBases: given('allowed-bases'),
    maxOuts: given('max-outs'),
    replaces: given('replaces'),
  });
  return parsed.status === 'ok' ? houseSubject(parsed.chart) : parsed;
}

function builtInSubject(tag: Tag, ruleset: Ruleset, chart?: string): Subject | Invalid {
  const all = chartsOf(tag, ruleset);
  if (!all.length) return invalid('ruleset', 'The classic game has no out charts: use payoff.');
  const charts = chart ? all.filter(({ id }) => id === chart) : all;
  const ids = all.map(({ id }) => id);
  return charts.length ? { tag, ruleset, chart, charts } : notAccepted('chart', chart, ids);
}

function readRecord(link: string): Subject | Invalid {
  if (!link.trim()) return invalid('play', 'Paste the link that “Copy link” gave you.');
  const decoded = decodePlay(link);
  if (decoded.status !== 'ok') return decoded;
  const { chart, rulings } = decoded.play;
  const ruleset = typeof chart === 'string' && rulesetOf(chart);
  const subject =
    typeof chart !== 'string'
      ? houseSubject(chart)
      : ruleset
        ? builtInSubject(tagOf(chart) as Tag, ruleset, chart)
        : invalid('play', 'This play used no chart, so there is none to show.');
  return 'status' in subject ? subject : { ...subject, play: decoded.play, rulings };
}

function readSubject(fields: URLSearchParams, chosen: Chosen): Subject | Invalid {
  const { element = 'bunt-chart', ruleset = 'payoff', dice } = chosen;
  if (element === 'play') return readRecord(fields.get('play') ?? '');
  if (element === 'house-chart') return readHouse(fields);
  if (element === 'diamond-view') return { tag: element, charts: [] };
  if (element === 'dice-roller') return { tag: element, charts: [], dice: dice ?? '2d6' };
  return builtInSubject(element, ruleset, fields.get('chart') || undefined);
}

/** Reads the builder's form, or the same fields from a frame's address. */
export function readSettings(fields: URLSearchParams): Settings | Invalid {
  const chosen = readChoices(fields);
  if ('status' in chosen) return chosen;
  const subject = readSubject(fields, chosen);
  if ('status' in subject) return subject;
  const rulings = readRulings(fields);
  if ('status' in rulings) return rulings;
  const colors = readColors(fields);
  if ('status' in colors) return colors;
  const { bases, outs } = chosen;
  return { bases, outs, compact: fields.has('compact'), rulings, colors, ...subject };
}
