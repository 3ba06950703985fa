import type { Situation } from '../model/bases.js';
import { sum } from '../model/dice.js';
import { quote } from '../text/messages.js';
import { describeSituation } from '../text/situation.js';
import { listWords } from '../text/words.js';
import { SITUATIONS } from './english/situations.js';
import type { Entry } from './entries.js';
import type { WrittenTable } from './find-tables.js';
import { MAX_WAYS, tooBig } from './limits.js';
import { bare } from './marks.js';
import { Mistake, mistakeAt } from './mistake.js';
import type { Settings } from './options.js';
import { findCollision, outcomeOf } from './outcome.js';
import { readTable, type Table } from './table.js';

/** A chart's tables, known to fit together. */
export interface Tables {
  first: Table;
  /** As they were written. */
  all: Table[];
  /** Each before those that it leads to. */
  ordered: Table[];
  next: Map<Entry, Table>;
  /** The situations that the first table has a row and a column for, within the chart's limits. */
  allowed: Situation[];
  /** The situations in which a play can come to each entry. */
  reached: Map<Entry, Situation[]>;
}

const LONGEST_NAME = 300;

export const nameKey = (name: string): string =>
  bare(name.slice(0, LONGEST_NAME))
    .replace(/^the |[.:!]+$/g, '')
    .replace(/ (table|chart)( below)?$| below$/, '');

function link(all: readonly Table[]): Map<Entry, Table> {
  const named = new Map<string, Table>();
  for (const table of all) {
    const key = nameKey(table.name);
    if (named.has(key))
      throw new Mistake(`Two tables are called ${quote(table.name)}: give each a name of its own.`);
    named.set(key, table);
  }
  // The first table may have been given another name than its title.
  const [first] = all;
  const title = nameKey(first?.written.title ?? '');
  if (first && title && !named.has(title)) named.set(title, first);

  const next = new Map<Entry, Table>();
  for (const entry of all.flatMap(({ entries }) => entries.flat())) {
    if (!entry.lead) continue;
    const table = named.get(nameKey(entry.lead.name));
    const names = listWords(
      all.slice(1).map(({ name }) => quote(name)),
      'or',
    );
    if (!table)
      throw mistakeAt(
        entry.line,
        entry.heading,
        entry.text,
        `no table is called ${quote(entry.lead.name)}: name ${names}`,
      );
    next.set(entry, table);
  }
  return next;
}

function order(first: Table, next: Tables['next']): Table[] {
  const done = new Set<Table>();
  const visit = (table: Table, route: Table[]) => {
    for (const entry of table.entries.flat().reverse()) {
      const target = next.get(entry);
      if (!target || done.has(target)) continue;
      if (route.includes(target))
        throw mistakeAt(
          entry.line,
          entry.heading,
          entry.text,
          `it leads in a circle, back to ${quote(target.name)}: end the play here, or in another table`,
        );
      visit(target, [...route, target]);
    }
    done.add(table);
  };
  visit(first, [first]);
  return [...done].reverse();
}

function checkWays(ordered: readonly Table[], next: Tables['next']): void {
  const ways = new Map<Table | undefined, number>();
  const largest = (counts: number[]) => Math.max(...counts);
  for (const table of [...ordered].reverse()) {
    // What is known before the play begins takes one branch, and anything else may take them all.
    const overColumns = table.column?.by === 'roll' ? sum : largest;
    const overRows = table.rows[0].by === 'situation' ? largest : sum;
    const byEntry = table.entries.map((row) => row.map((entry) => ways.get(next.get(entry)) ?? 1));
    ways.set(table, overRows(byEntry.map(overColumns)));
  }
  if ((ways.get(ordered[0]) ?? 0) > MAX_WAYS) throw tooBig('10,000 ways through its rows');
}

/** The entries that a situation leaves open; undefined if it fits no row or no column. */
function entriesAt({ rows, column, entries, layout }: Table, situation: Situation): Entry[] | undefined {
  const [row, place] = [rows[0], column].map((chooser) =>
    chooser?.by === 'situation' ? chooser.placeOf(situation) : undefined,
  );
  if (row === -1 || place === -1) return;
  const open = row === undefined ? entries : entries.slice(row, row + 1);
  if (place === undefined) return open.flat();
  return open.flatMap((cells, i) =>
    layout.isRanges ? (rows[place]?.labels[i] ? cells : []) : (cells[place] ?? []),
  );
}

function checkRunners({ layout }: Table, entry: Entry, situation: Situation): void {
  const [runner, cure] =
    (entry.reading && findCollision(outcomeOf(entry.reading, situation), situation)) ?? [];
  if (!cure) return;
  const column =
    layout.players.find(({ role }) => role === runner) ?? (entry.text ? undefined : layout.players[0]);
  throw mistakeAt(
    entry.line,
    column?.heading ?? entry.heading,
    (column && entry.line.cells[column.place]) ?? entry.text,
    cure,
  );
}

/** Follows every allowed situation through the tables, and checks each entry that it comes to. */
function follow(first: Table, next: Tables['next'], allowed: readonly Situation[]): Tables['reached'] {
  const reached: Tables['reached'] = new Map();
  for (const situation of allowed) {
    const tables = new Set([first]);
    for (const table of tables) {
      const entries = entriesAt(table, situation);
      if (!entries)
        throw new Mistake(
          `A play can come to ${quote(table.name)} with ${describeSituation(situation)}, which it has nothing for: add "otherwise".`,
        );
      for (const entry of entries) {
        const situations = reached.get(entry) ?? [];
        // Outs move nobody, so each set of runners is checked once.
        if (situations.at(-1)?.bases !== situation.bases) {
          checkRunners(table, entry, situation);
          reached.set(entry, [...situations, situation]);
        }
        const target = next.get(entry);
        if (target) tables.add(target);
      }
    }
  }
  return reached;
}

export function readTables([top, ...others]: readonly WrittenTable[], settings: Settings): Tables {
  if (!top) throw new Mistake('The table needs a header row, such as Roll, Result, and rows under it.');
  // With no table to go to, "Roll on the rare play chart" is about one on paper.
  const mayLead = others.length > 0;
  const { name = top.title ?? 'House chart', dice = top.dice, allowedBases, maxOuts = 2 } = settings;
  const first = readTable({ ...top, dice }, name, mayLead);
  const usual = first.rows[0].by === 'roll' ? first.rows[0].dice.name : undefined;
  const all = [
    first,
    ...others.map((table, i) => readTable(table, table.title ?? `Table ${i + 2}`, mayLead, usual)),
  ];

  const next = link(all);
  const ordered = order(first, next);
  const stray = all.find((table) => !ordered.includes(table));
  if (stray) {
    const cure = stray.written.title
      ? `write "go to ${stray.name}" as a result`
      : 'give it a title, write "go to" and that title as a result';
    throw new Mistake(
      `Nothing leads to ${stray.written.title ? quote(stray.name) : `the table at row ${stray.written.header.number}`}: ${cure} in another table, or make it a chart of its own.`,
    );
  }
  checkWays(ordered, next);

  const allowed = SITUATIONS.filter(
    (now) => allowedBases?.includes(now.bases) !== false && now.outs <= maxOuts && entriesAt(first, now),
  );
  if (allowed.length === 0)
    throw new Mistake(
      'The table has nothing for the allowed bases and outs: widen them, or add "otherwise".',
    );
  return { first, all, ordered, next, allowed, reached: follow(first, next, allowed) };
}
