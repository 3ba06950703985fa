import { quote } from '../text/messages.js';
import { byRolls, bySituation, byWord, type Chooser, type DiceHints, type Strip } from './choosers.js';
import { diceNamesIn, withoutDiceNames } from './dice.js';
import { readSituation } from './english/situations.js';
import { entriesOf, type Entry } from './entries.js';
import type { WrittenTable } from './find-tables.js';
import { splitCorner } from './headings.js';
import { holdsRolls, holdsSituations, layoutOf, type Column, type Layout } from './layout.js';
import { isBlank, tidy } from './marks.js';
import { Mistake, mistakeAt } from './mistake.js';
import { readRolls } from './rolls.js';

/** A table, understood. */
export interface Table {
  name: string;
  written: WrittenTable;
  layout: Layout;
  /** What finds the row: one chooser, or in a table of ranges one for each column. */
  rows: [Chooser, ...Chooser[]];
  column?: Chooser;
  /** By row, then by column where the columns hold results. */
  entries: Entry[][];
}

function stripOf({ header, rows }: WrittenTable, columns: readonly Column[]): Strip {
  const heading = columns[0]?.heading || 'Roll';
  const cells = rows.map((_, row) => {
    const [first = '', second] = columns.map((column) => column.cells[row] ?? '');
    if (second === undefined || (second === first && !/^[1-6]$/.test(first))) return first;
    return [first, second].filter((cell) => !isBlank(cell)).join('-');
  });
  return { cells, fault: (row, cure) => mistakeAt(rows[row] ?? header, heading, cells[row] ?? '', cure) };
}

/** A heading as a question, without any dice that it names. */
const asQuestion = (heading: string) =>
  /\p{L}/u.test(withoutDiceNames(heading)) ? tidy(heading.replace(/\([^()]*d\d+\)|:$/gi, '')) : '';

/** What some headings are kinds of, where the table does not say. */
function guessQuestion(headings: readonly string[]): string {
  if (headings.some((heading) => /\b(fast|slow)\b/i.test(heading))) return 'Speed';
  return headings.every((heading) => /^[A-F]{1,3}[+-]?$/.test(heading)) ? 'Grade' : 'Column';
}

function columnChooser(
  written: WrittenTable,
  { key, options, isRanges }: Layout,
  hints: DiceHints,
): Chooser | undefined {
  if (options.length === 0) return;
  const cells = options.map(({ heading }) => heading);
  const strip: Strip = {
    cells,
    fault: (place, cure) => mistakeAt(written.header, 'heading', cells[place] ?? '', cure),
  };
  const [own, second] = splitCorner(key[0]?.heading ?? '');
  if (cells.every(readSituation)) return bySituation(strip);
  const question = asQuestion(second) || (isRanges && asQuestion(own));
  const isRolled = !isRanges && cells.every(readRolls);
  try {
    if (isRolled) return byRolls([strip], { ...hints, named: diceNamesIn(second)[0] })[0];
  } catch (error) {
    // Numbers that no dice give, under a name such as Speed, are a rating's.
    if (!(error instanceof Mistake && error.field === 'dice' && question)) throw error;
  }
  return byWord(strip, question || guessQuestion(cells));
}

function rowChoosers(written: WrittenTable, { key, options, isRanges }: Layout, hints: DiceHints): Chooser[] {
  const [first] = key;
  if (isRanges)
    return byRolls(
      options.map((column) => stripOf(written, [column])),
      hints,
    );
  const strip = stripOf(written, key);
  if (!first) throw new Mistake(`Nothing chooses the row of ${hints.table}: add a column headed Roll.`);
  if (holdsSituations(first)) return [bySituation(strip)];
  const isRolled =
    first.role === 'roll' ||
    key.some(holdsRolls) ||
    (first.role === 'number' && /\d/.test(strip.cells.join()));
  return isRolled
    ? byRolls([strip], hints)
    : [byWord(strip, asQuestion(splitCorner(first.heading)[0]) || 'Row')];
}

/** `usual` are the dice of a table that does not show its own. */
export function readTable(written: WrittenTable, name: string, mayLead: boolean, usual?: string): Table {
  const layout = layoutOf(written, mayLead);
  const { key, options, isRanges, results, players, notes } = layout;
  const sayers = [...results, ...players, ...notes, ...(isRanges ? key : options)];
  if (sayers.length === 0 && !layout.ball)
    throw mistakeAt(
      written.header,
      'heading',
      written.header.cells.join(', '),
      'no column says what happens: add one headed Result',
    );

  const table = written.title ? quote(written.title) : 'the table';
  const column = columnChooser(written, layout, { table, usual });
  const [corner] = splitCorner((isRanges ? written.header.cells[0] : key[0]?.heading) ?? '');
  let named = written.dice ?? diceNamesIn(corner)[0];
  // A grid that is said to take two dice takes one each way.
  if (
    column?.by === 'roll' &&
    (named === `2${column.dice.name}` || (named === 'd66' && column.dice.name === 'd6')) &&
    written.rows.length === column.labels.length
  )
    named = undefined;
  const [first, ...others] = rowChoosers(written, layout, { table, usual, named });
  const entries = entriesOf({ ...written, title: name }, layout, mayLead);
  return { name, written, layout, rows: [first as Chooser, ...others], column, entries };
}
