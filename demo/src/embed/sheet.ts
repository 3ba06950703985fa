import { resolve, type Play } from '../../../src/core/index.js';
import type { Chart } from '../../../src/core/model/chart.js';
import { stateRuling } from '../../../src/core/text/rulings.js';
import { describeSituation } from '../../../src/core/text/situation.js';
import { capitalize } from '../../../src/core/text/words.js';
import { GAME_NAMES } from '../site/charts.js';
import type { Settings } from './settings.js';

export interface Table {
  title: string;
  header: string[];
  rows: string[][];
  notes: string[];
}

/** What a reader gets where no script runs. */
export interface Sheet {
  lead?: string;
  tables: Table[];
  link?: { text: string; href: string };
}

function tableOf(chart: Chart, { house, ruleset, rulings }: Settings): Table {
  const notes = [
    ...(chart.needs ? [`It needs ${chart.needs}.`] : []),
    ...chart.notes.map(({ text, origin }) => (origin === 'ruling' ? `Our reading: ${text}` : text)),
    // The dice chart bears on rolls and odds, of which a plain table has none.
    ...(chart.rulings ?? []).flatMap((name) =>
      name === 'diceChart' ? [] : `Ruling: ${stateRuling(name, rulings)}`,
    ),
  ];
  // <house-chart> reads this very table, so it keeps the author's columns.
  if (house) return { title: house.name, header: house.columns, rows: house.rows, notes };

  const hasText = chart.rows.some(({ text }) => text);
  const line = (label: string, cells: readonly string[], text: string) =>
    hasText ? [label, ...cells, text] : [label, ...cells];
  return {
    title: `${chart.title} (${GAME_NAMES[ruleset!]})`,
    header: line(chart.heading, chart.columns?.map(({ label }) => label) ?? [], 'Result'),
    rows: chart.rows.map(({ label, cells, text }) => line(label, cells, text)),
    notes,
  };
}

function describePlay(play: Play): string {
  const result = resolve(play);
  return `${capitalize(describeSituation(play))}. ${result.status === 'done' ? result.summary : ''}`.trim();
}

function leadOf({ tag, play, dice, bases, outs }: Settings): string | undefined {
  if (play) return describePlay(play);
  if (dice) return `Roll ${dice}.`;
  if (bases || tag === 'diamond-view') {
    return `${capitalize(describeSituation({ bases: bases ?? '---', outs: outs ?? 0 }))}.`;
  }
}

/** `href` is where the working element can be seen. */
export const sheetOf = (settings: Settings, href?: string): Sheet => ({
  lead: leadOf(settings),
  tables: settings.charts.map((chart) => tableOf(chart, settings)),
  link: href ? { text: 'Open the interactive version', href } : undefined,
});
