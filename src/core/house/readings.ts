import { score } from '../engine/scoring.js';
import { settle } from '../engine/settle.js';
import type { Situation } from '../model/bases.js';
import { summarize } from '../text/results.js';
import { describeSituation } from '../text/situation.js';
import { capitalize } from '../text/words.js';
import { joinCells, type Entry } from './entries.js';
import { exampleOf, outcomeAt, situationFor } from './examples.js';
import type { Table } from './table.js';
import type { Tables } from './tables.js';

/** How one result of a house chart was read. */
export interface RowReading {
  /** The name of its table. */
  table: string;
  /** What chooses it: its row, and its column where that matters. */
  label: string;
  /** The author's words. */
  written: string;
  /** `text` is shown and moves nobody; `unreached` is in no allowed situation. */
  kind: 'play' | 'onward' | 'text' | 'unreached';
  /** What it does, in a situation that shows it. */
  meaning: string;
  /** The scorebook line of a play. */
  line: string;
}

function meaningOf(
  tables: Tables,
  entry: Entry,
  usual: Situation,
): Pick<RowReading, 'kind' | 'meaning' | 'line'> {
  const situation = situationFor(tables, entry, usual);
  const next = tables.next.get(entry);
  if (!situation) return { kind: 'unreached', meaning: 'No allowed situation comes to it.', line: '' };
  if (next) return { kind: 'onward', meaning: `Goes on to ${next.name}.`, line: '' };
  if (!entry.reading)
    return { kind: 'text', meaning: 'Text: it is shown as written, and moves nobody.', line: '' };
  const outcome = { ...outcomeAt(entry, situation), phrase: undefined };
  const settled = settle(situation, outcome);
  const meaning = `${capitalize(describeSituation(situation))}. ${summarize(outcome, settled)}`;
  return { kind: 'play', meaning, line: score(situation.outs, outcome, settled).line };
}

function labelOf({ layout, rows }: Table, row: number, column: number): string {
  const { key, options, isRanges } = layout;
  if (isRanges) return joinCells(key, row, ' ') || `Row ${row + 1}`;
  return [rows[0].labels[row], options[column]?.heading].filter(Boolean).join(', ');
}

export function readingsIn(tables: Tables): RowReading[] {
  const usual = exampleOf(tables);
  return tables.all.flatMap((table) =>
    table.entries.flatMap((entries, row) =>
      entries.map((entry, column) => {
        const moves = table.layout.players.flatMap(({ cells }) => cells[row] || []);
        const written = [entry.text, ...moves].filter(Boolean).join('; ') || entry.phrase;
        return {
          table: table.name,
          label: labelOf(table, row, column),
          written,
          ...meaningOf(tables, entry, usual),
        };
      }),
    ),
  );
}
