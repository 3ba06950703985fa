import { BATTER } from '../model/bases.js';
import { readCell, readLead } from './english/clauses.js';
import type { Who } from './english/reading.js';
import { readSituation } from './english/situations.js';
import type { WrittenTable } from './find-tables.js';
import { isPlayer, isShortForm, meantHeading, roleOf, type Role } from './headings.js';
import { isBlank } from './marks.js';
import { mistakeAt, type Line } from './mistake.js';
import { asPairs, isOtherwise, looksLikeDate, readRolls } from './rolls.js';

export interface Column {
  place: number;
  heading: string;
  role?: Role;
  cells: string[];
}

/** What each of a table's columns is for. Chances and row numbers are for nothing. */
export interface Layout {
  /** What chooses the row: one column, or two that make a roll. In a table of ranges it names the row, if anything does. */
  key: Column[];
  /** The columns of which one is in force. */
  options: Column[];
  /** The options hold the rolls, and not the results. */
  isRanges: boolean;
  results: Column[];
  players: (Column & { role: Who })[];
  ball?: Column;
  notes: Column[];
}

/** The share of a column's filled cells that pass a test. */
function share({ cells }: Pick<Column, 'cells'>, test: (cell: string) => unknown): number {
  const filled = cells.filter((cell) => !isBlank(cell) && !isOtherwise(cell));
  return filled.filter(test).length / (filled.length || 1);
}

/** Whether a cell plays, or leads to another table. */
type ResultTest = (cell: string) => unknown;

const isAction = (cell: string) => readCell(cell, { owner: BATTER }) ?? readCell(cell, { owner: 1 });

export const holdsSituations = (column: Column): boolean => share(column, readSituation) > 0.5;

export const holdsRolls = (column: Column): boolean =>
  asPairs(column.cells) !== undefined ||
  (share(column, (cell) => readRolls(cell) ?? looksLikeDate(cell)) > 0.5 && !holdsSituations(column));

const isChances = (column: Column) =>
  (column.role !== 'note' && share(column, (cell) => /^[\d.,]+ ?%$/.test(cell)) === 1) ||
  (column.role === 'chance' && share(column, (cell) => /^\W*\d/.test(cell)) === 1);

const countsRows = ({ role, heading, cells }: Column) =>
  (role === 'number' || !heading) && cells.every((cell, i) => cell.replace('.', '') === `${i + 1}`);

/** The columns that find the row, and any that hold its rolls by grade or situation. */
function findKey(columns: Column[], header: Line): [key: Column[], ranges: Column[]] {
  const withRole = (role: Role) => columns.filter((column) => column.role === role);
  const numeric = columns.filter(
    (column) => column.role !== 'result' && column.role !== 'note' && holdsRolls(column),
  );
  const [roll, twin] = withRole('roll');
  const ends = withRole('end');
  const hasEnds = ends.length === 2 && ends.some(holdsRolls);
  if (twin && twin.place !== (roll?.place ?? 0) + 1)
    throw mistakeAt(
      header,
      'heading',
      twin.heading,
      'a table has one column of rolls: put its halves one under the other',
    );
  if (hasEnds && (!roll || !holdsRolls(roll))) return [ends, []];
  if (roll && (holdsRolls(roll) || numeric.length < 2)) return [twin ? [roll, twin] : [roll], []];
  const [number] = withRole('number').filter(({ cells }) => cells.some((cell) => /\d/.test(cell)));
  if (number || numeric.length < 2)
    return [[number ?? numeric[0] ?? columns[0]].filter((key) => key !== undefined), []];
  return [[], numeric];
}

/** Columns of results of which a grade, a situation or a second roll chooses one. */
function findOptions(rest: Column[], isResult: ResultTest): Column[] {
  if (rest.some(({ role, heading }) => role === 'result' || (role === BATTER && !isShortForm(heading))))
    return [];
  const numbered = rest.filter(({ heading }) => /\d/.test(heading) && readRolls(heading));
  if (numbered.length > 1 && numbered.some(({ role }) => role === undefined))
    return rest.filter((column) => numbered.includes(column) || isOtherwise(column.heading));

  const situations = rest.filter(({ heading }) => readSituation(heading));
  const isNoRunners = (column: Column) =>
    !isPlayer(column.role) || share(column, (cell) => readCell(cell, { owner: 1 })) < share(column, isResult);
  if (situations.length > 1 && situations.some(isNoRunners)) return situations;

  if (rest.some(({ role, heading }) => isPlayer(role) && !isShortForm(heading))) return [];
  const open = rest.filter(({ role, heading }) => heading && role !== 'note' && role !== 'ball');
  const played = open.filter((column) => share(column, isResult) > 0);
  const isBaseball = share({ cells: played.flatMap(({ cells }) => cells) }, isResult) >= 1 / 3;
  return played.length > 1 && isBaseball && played.some(({ role }) => !isPlayer(role)) ? played : [];
}

const KNOWN =
  'Roll, Result, Batter, Runner, Runner on 1st, Runner on 2nd, Runner on 3rd, Others, Ball or Note';

function checkUnknown(column: Column, header: Line, line: Line, hasPlayers: boolean): void {
  const { heading, cells } = column;
  const meant = meantHeading(heading);
  if (meant)
    throw mistakeAt(
      header,
      'heading',
      heading,
      `this may be a slip for ${meant}: mend it, or choose another word`,
    );
  if (!heading)
    throw mistakeAt(
      line,
      'cell',
      cells.find(Boolean) ?? '',
      'its column has no heading: add one, or put quotes round a cell with a comma',
    );
  if (hasPlayers && share(column, isAction) >= 0.5)
    throw mistakeAt(header, 'heading', heading, `it does not say whose column this is: use ${KNOWN}`);
}

/** In a lone table of rolls and text, any heading may stand over the text: even Runner, or Total. */
function withProseAsNotes(columns: Column[]): Column[] {
  const others = columns.filter((column) => !holdsRolls(column));
  const isText = (column: Column) => typeof column.role !== 'number' && share(column, isAction) < 0.5;
  if (others.length === columns.length || !others.every(isText)) return columns;
  const isMisnamed = (column: Column) =>
    (isPlayer(column.role) && share(column, Boolean) > 0) ||
    (column.role === 'roll' && column.place > 0 && others.includes(column));
  return columns.map((column) => (isMisnamed(column) ? { ...column, role: 'note' } : column));
}

export function layoutOf({ header, rows }: WrittenTable, mayLead: boolean): Layout {
  const isResult = (cell: string) => readCell(cell) ?? (mayLead && readLead(cell));
  const headed = header.cells.map((heading, place): Column => {
    return { place, heading, role: roleOf(heading), cells: rows.map(({ cells }) => cells[place] ?? '') };
  });
  const all = mayLead ? headed : withProseAsNotes(headed);
  const counted = all.filter((column) => !isChances(column));
  const hasOtherRolls = counted.some(
    (column) =>
      !countsRows(column) && column.role !== 'note' && column.role !== 'result' && holdsRolls(column),
  );
  const columns = counted.filter((column) => !(hasOtherRolls && countsRows(column)));

  const [key, ranges] = findKey(columns, header);
  const isRanges = ranges.length > 0;
  let rest = columns.filter((column) => !key.includes(column) && !ranges.includes(column));
  const options = isRanges ? ranges : findOptions(rest, isResult);
  rest = rest.filter((column) => !options.includes(column));

  const players = rest.filter((column): column is Layout['players'][number] => isPlayer(column.role));
  const twin = players.find(({ role }, i) => players.findIndex((other) => other.role === role) < i);
  if (twin)
    throw mistakeAt(
      header,
      'heading',
      twin.heading,
      'another column is about the same player: keep one of them',
    );

  const results = rest.filter(({ role }) => role === 'result');
  const ball = rest.find(({ role }) => role === 'ball');
  let unknown = rest.filter(
    (column) => column.role !== 'note' && ![ball, ...players, ...results].includes(column),
  );
  for (const column of [...unknown, ...(isRanges ? [] : options)]) {
    const line = rows[column.cells.findIndex(Boolean)] ?? header;
    if (column.heading || column.place > 0)
      checkUnknown(column, header, line, players.length > 0 && column.place > 0);
  }
  const lacksResults = results.length + players.length === 0 && (isRanges || options.length === 0);
  const result = lacksResults && unknown.find((column) => share(column, isResult) >= 0.5);
  if (result) results.push(result);
  unknown = unknown.filter((column) => column !== result);
  if (isRanges) key.push(...unknown.splice(0, 1));

  const notes = rest.filter((column) => column.role === 'note' || unknown.includes(column));
  return { key, options, isRanges, results, players, ball, notes };
}
