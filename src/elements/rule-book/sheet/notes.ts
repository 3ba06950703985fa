import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../../core/model/play.js';
import type { Sheet } from '../../../core/sheet/sheet.js';

/** Where each note of a game's charts is printed, which is once however many charts share it. */
export interface Notes {
  /** Our readings, in the order of their numbers. */
  readings: Step[];
  /** What all the charts say. */
  common: Step[];
  /** The keys and rules that go under this chart, as the first to need them. */
  under(sheet: Sheet): Step[];
  /** The raised numbers of a row's readings or, without a row, of those that concern the whole chart. */
  marks(sheet: Sheet, row?: { notes: string[] }): TemplateResult | typeof nothing;
}

const isReading = ({ origin }: Step) => origin === 'ruling';
const has = (notes: Step[], note: Step) => notes.some(({ text }) => text === note.text);
const once = (notes: Step[]) => [...new Map(notes.map((note) => [note.text, note])).values()];

function readingsAt(sheet: Sheet, row?: { notes: string[] }): Step[] {
  const isOnRow = ({ code }: Step) => (row ? [row] : sheet.rows).some(({ notes }) => notes.includes(code));
  return sheet.notes.filter((note) => isReading(note) && isOnRow(note) === Boolean(row));
}

export function placeNotes(sheets: Sheet[]): Notes {
  const readings = once(
    sheets.flatMap((sheet) => [undefined, ...sheet.rows].flatMap((row) => readingsAt(sheet, row))),
  );
  const keys = once(sheets.flatMap(({ notes }) => notes)).filter((note) => !isReading(note));
  const plays = sheets.filter(({ id }) => !/\/\d+$/.test(id));
  const isOurs = sheets.some(({ ruleset }) => ruleset);
  const common = keys.filter((note) => isOurs && plays.every(({ notes }) => has(notes, note)));
  return {
    readings,
    common,
    under: (sheet) =>
      keys.filter((note) => !has(common, note) && sheets.find(({ notes }) => has(notes, note)) === sheet),
    marks(sheet, row) {
      const own = readingsAt(sheet, row);
      const numbers = readings.flatMap((note, index) => (has(own, note) ? index + 1 : []));
      return numbers.length > 0 ? html`<sup>${numbers.join()}</sup>` : nothing;
    },
  };
}
