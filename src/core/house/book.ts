import type { HouseBook, HouseChart, HouseOptions, UnreadCell } from '../model/house-chart.js';
import type { Invalid } from '../model/invalid.js';
import { quote } from '../text/messages.js';
import { diceNamesIn, withoutDiceNames } from './dice.js';
import { readLead } from './english/leads.js';
import { readSituation } from './english/situations.js';
import { filledIn, type Cells, type WrittenTable } from './find-tables.js';
import { roleOf } from './headings.js';
import { Key } from './key.js';
import { tidy } from './marks.js';
import { Mistake, orInvalid } from './mistake.js';
import { readOptions } from './options.js';
import { checkWritten, understand, unreadIn, writtenIn } from './read.js';
import { nameKey } from './tables.js';

export interface ParsedBook extends HouseBook {
  status: 'ok';
  /** The results that are only text. */
  unread: UnreadCell[];
}

/** A line that stands apart, above the first table's own title, is the book's. */
function withNameApart([first, ...others]: Cells[]): [name: string | undefined, Cells[]] {
  if (!first || first.caption) return [first?.above, first ? [first, ...others] : []];
  const counts = first.rows.map((cells) => filledIn(cells).length);
  const top = counts.findIndex(Boolean);
  const isName = counts[top] === 1 && counts[top + 1] === 0 && counts.slice(top + 1).find(Boolean) === 1;
  if (!isName) return [first.above, [first, ...others]];
  return [first.rows[top]?.join(' '), [{ ...first, rows: first.rows.with(top, []) }, ...others]];
}

/** A play's title may say when it is allowed: `Steal (runner on first)`. */
function withWhen(table: WrittenTable): WrittenTable {
  let { title = '', dice, when } = table;
  for (const [whole, words = ''] of title.matchAll(/ ?\(([^()]{1,99})\)/g)) {
    const rest = withoutDiceNames(words).replace(/^[ ,;]+|[ ,;]+$/g, '');
    if (rest && !readSituation(rest)) continue;
    title = title.replace(whole, '');
    dice ??= diceNamesIn(words)[0];
    when ??= rest || undefined;
  }
  return { ...table, title: title || undefined, dice, when };
}

/** Each table that starts a play, with those that it can lead to. */
function playsIn(tables: readonly WrittenTable[], key: Key): WrittenTable[][] {
  const named = new Map<string, WrittenTable>();
  for (const table of tables) {
    const { title = '', header } = table;
    if (!title && tables.length > 1)
      throw new Mistake(`The table at row ${header.number} has no title: put its name on a line above it.`);
    if (named.has(nameKey(title)))
      throw new Mistake(`Two tables are called ${quote(title)}: give each a name of its own.`);
    named.set(nameKey(title), table);
  }
  const targetsOf = ({ header, rows }: WrittenTable) =>
    rows
      .flatMap(({ cells }) => cells.filter((_, i) => roleOf(header.cells[i] ?? '') !== 'note'))
      .flatMap((cell) => readLead(key.meaningOf(cell) ?? cell) ?? [])
      .flatMap(({ name }) => named.get(nameKey(name)) ?? []);
  const targets = new Map(tables.map((table) => [table, targetsOf(table)]));
  function playFrom(first: WrittenTable): WrittenTable[] {
    const reached = new Set([first]);
    for (const table of reached) for (const target of targets.get(table) ?? []) reached.add(target);
    return [first, ...tables.filter((table) => table !== first && reached.has(table))];
  }

  const ledTo = [...targets.values()].flat();
  const plays = tables.filter((table) => !ledTo.includes(table)).map(playFrom);
  // Only a circle is left over, and reading it says so.
  const stray = tables.find((table) => !plays.flat().includes(table));
  return stray ? [playFrom(stray)] : plays;
}

/** Turns the cells of a file, or of a page's tables, into a whole game. Its name aside, options are for its first play. */
export const readBook = (grids: () => Cells[], options: HouseOptions): ParsedBook | Invalid =>
  orInvalid(() => {
    const settings = readOptions(options);
    if ('status' in settings) return settings;
    const [title = '', rest] = withNameApart(grids());
    const { name = tidy(title), game = name, ...first } = settings;
    const written = writtenIn(rest);
    checkWritten(written);

    const unread = new Map<string, UnreadCell>();
    const plays = playsIn(written.tables.map(withWhen), new Key(written.key));
    const charts = (plays.length > 0 ? plays : [[]]).map((tables, i): HouseChart => {
      const read = understand({ ...written, tables }, { game, ...(i === 0 && first) });
      for (const cell of unreadIn(read.tables)) unread.set(JSON.stringify(cell), cell);
      return read.json;
    });
    return { status: 'ok', name: name || game || 'Rule book', charts, unread: [...unread.values()] };
  });
