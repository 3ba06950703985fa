import { toneOf } from '../engine/call.js';
import { score } from '../engine/scoring.js';
import { settle } from '../engine/settle.js';
import type { Situation } from '../model/bases.js';
import { printed, type Chart, type Row } from '../model/chart.js';
import type { Step } from '../model/play.js';
import { headlineOf } from '../text/headlines.js';
import { capitalize } from '../text/words.js';
import { joinCells, type Entry } from './entries.js';
import { outcomeAt, situationFor } from './examples.js';
import { splitCorner } from './headings.js';
import { isBlank, leadingMark, marksIn } from './marks.js';
import type { Questions } from './questions.js';
import type { Table } from './table.js';
import type { Tables } from './tables.js';

const PLAYER_ORDER = [0, 1, 2, 3, 'lead', 'trail', 'runners', 'others'];

/** The lines around a table. Their codes are its own, since a chart's tables are shown together. */
export const notesOf = ({ written }: Table, id: string): Step[] =>
  written.notes.map((text, i) => printed(`${id}/note-${i + 1}`, text));

/** What a fan would call an entry, and how it turns out. */
function callOf(tables: Tables, entry: Entry, usual: Situation): Pick<Row, 'name' | 'tone'> {
  if (entry.lead) return { name: entry.lead.before || tables.next.get(entry)?.name, tone: 'plain' };
  const situation = entry.reading && situationFor(tables, entry, usual);
  if (!situation) return {};
  const outcome = outcomeAt(entry, situation);
  const settled = settle(situation, outcome);
  const scoring = score(situation.outs, outcome, settled);
  return { name: headlineOf(outcome, settled, scoring), tone: toneOf(outcome, settled, scoring) };
}

/** A result's words, less a name that they open with. */
function afterName(text: string, name = ''): string {
  const rest = text.slice(name.length);
  const opensWithName =
    name && text.toLowerCase().startsWith(name.toLowerCase()) && /^([,;:.!]|$)/.test(rest);
  return opensWithName ? capitalize(rest.replace(/^[,;:.! ]+/, '')) : text;
}

/** A table as a chart shows it. */
export function displayOf(
  tables: Tables,
  table: Table,
  questions: Questions,
  usual: Situation,
  footnotes: readonly Step[],
): Pick<Chart, 'heading' | 'readBy' | 'columns' | 'rows'> {
  const { key, options, isRanges, notes } = table.layout;
  const [chooser] = table.rows;
  const players = [...table.layout.players].sort(
    (a, b) => PLAYER_ORDER.indexOf(a.role) - PLAYER_ORDER.indexOf(b.role),
  );
  const moves = [...players, ...(table.layout.ball ? [table.layout.ball] : [])];
  const shown = options.length > 0 ? options : moves;
  const ids = new Set<string>();

  const rows = table.entries.map((entries, place): Row => {
    const [entry] = entries.length === 1 ? entries : [];
    const calls = entries.map((each) => callOf(tables, each, usual));
    const [call = {}] = calls;
    const ownName = isRanges ? joinCells(key, place, ' ') : '';
    // Players' columns already say what happens, and leave a phone no room to say it twice.
    const name = ownName || (entry && (isRanges || players.length === 0) ? call.name : undefined);
    const label = (isRanges ? name || entry?.phrase : chooser.labels[place]) || `Row ${place + 1}`;
    const id = ids.has(label) ? `${label} (${place + 1})` : label;
    ids.add(id);

    const folded = isRanges ? moves.filter(({ cells }) => !isBlank(cells[place] ?? '')) : [];
    const note = joinCells(
      notes.filter(({ cells }) => cells[place] !== entry?.text),
      place,
      '; ',
    );
    const sentences = [
      entry?.reading || entry?.lead ? afterName(entry.text, name) : entry?.text,
      ...folded.map(({ heading, cells }) => `${heading}: ${cells[place]}`),
      note,
    ].filter(Boolean);
    const marks = marksIn(entries[0]?.line.cells.join(' ') ?? '');
    const rolls = table.rows.flatMap((rolled) =>
      rolled.by === 'roll' && rolled.owners
        ? [rolled.dice.values.filter((roll) => rolled.owners?.get(roll) === place)]
        : [],
    );
    return {
      id,
      label,
      tone: calls.every(({ tone }) => tone === call.tone) ? call.tone : undefined,
      ...(name && { name }),
      text: sentences.reduce<string>(
        (text, next) => (text ? `${text}${/[.!?]$/.test(text) ? '' : '.'} ${next}` : `${next}`),
        '',
      ),
      cells: shown.map(({ cells }, i) => (isRanges ? table.rows[i]?.labels[place] : cells[place]) ?? ''),
      notes: footnotes.filter(({ text }) => marks.includes(leadingMark(text) ?? '')).map(({ code }) => code),
      ...(rolls.length === table.rows.length && { rolls }),
      ...(chooser.by === 'word' && { answers: { [questions.nameOf(chooser)]: place + 1 } }),
    };
  });

  const [corner] = splitCorner(key[0]?.heading ?? '');
  const heading = chooser.by === 'roll' ? chooser.dice.name : corner || 'When';
  const { column } = table;
  const across = column?.by === 'roll' ? `, then ${column.dice.name} for the column` : '';
  return {
    heading,
    readBy: heading + (column?.by === 'word' ? `, under the ${column.question.toLowerCase()}` : across),
    columns: shown.map(({ heading: label }) => ({ id: label, label })),
    rows,
  };
}
