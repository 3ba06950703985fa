import { checkPlay } from './engine/check.js';
import { openHouseChart } from './house/compile.js';
import { decode } from './house/decode.js';
import { checkBytes } from './house/limits.js';
import { orInvalid } from './house/mistake.js';
import { readingsIn, type RowReading } from './house/readings.js';
import { FULL_LIBRARY } from './library.js';
import type { HouseChart } from './model/house-chart.js';
import type { Invalid } from './model/invalid.js';
import type { Play } from './model/play.js';
import type { Rulings } from './model/rulings.js';
import { makeSheet, type Sheet } from './sheet/sheet.js';

export type { RowReading } from './house/readings.js';
export { choices, type Choice, type Choices } from './sheet/choices.js';
export type { Sheet, SheetRow } from './sheet/sheet.js';
export { escapeMarkdown } from './text/markdown.js';
export { describeSituation } from './text/situation.js';
export { parseWeights } from './text/spelling.js';

/** A built-in or house chart as table data, with its rows as the rulings make them. */
export function sheetOf(
  chart: Play['chart'],
  rulings?: Partial<Rulings>,
): { status: 'ok'; sheet: Sheet } | Invalid {
  const found = checkPlay(FULL_LIBRARY, { chart, bases: '---', outs: 0, rulings });
  return 'status' in found
    ? found
    : { status: 'ok', sheet: makeSheet(found, typeof chart !== 'string', rulings) };
}

/** The text that `parseChart` reads in a file's bytes, for a page that lets an author mend it. */
export function tableText(bytes: Uint8Array): { status: 'ok'; text: string } | Invalid {
  return orInvalid(() => {
    checkBytes(bytes);
    return { status: 'ok', text: decode(bytes) };
  });
}

/** How each result of a house chart was read, for its author to check. */
export function readingsOf(chart: HouseChart): { status: 'ok'; readings: RowReading[] } | Invalid {
  const opened = openHouseChart(chart);
  return 'status' in opened ? opened : { status: 'ok', readings: readingsIn(opened.tables) };
}
