import { BATTER } from '../model/bases.js';
import { listValues } from '../text/messages.js';
import { combine, isAbsurd, readCell, readLead, type Lead, type Voice } from './english/clauses.js';
import type { Reading } from './english/reading.js';
import { BALLS, readBall } from './english/results.js';
import type { WrittenTable } from './find-tables.js';
import type { Column, Layout } from './layout.js';
import { bare, isBlank, unmarked } from './marks.js';
import { mistakeAt, type Line, type Mistake } from './mistake.js';

/** What a row says, under one of the columns that can be in force. */
export interface Entry {
  line: Line;
  /** The result as it is written, and its column's heading. */
  text: string;
  heading: string;
  /** The author's words that are not instructions. */
  phrase: string;
  /** With neither of these, the entry is text. */
  reading?: Reading;
  lead?: Lead;
  /** The result has words in it that were not understood. */
  isUnread?: boolean;
}

const BATTER_WORDS = 'out, safe, holds, to 2nd, single, home run, walk, strikeout, ground out, F8 or error';
const RUNNER_WORDS = 'out, out at 2nd, safe, holds, advances, advances 2, to 3rd, scores, SB or CS';

/** The different things that some columns say on a row. A merged cell says the same in each. */
export const joinCells = (columns: readonly Column[], row: number, joint: string): string =>
  [...new Set(columns.map(({ cells }) => cells[row] ?? '').filter((cell) => !isBlank(cell)))].join(joint);

/** What the table as a whole is about, which settles who is meant by "out" and what kind of ball it was. */
function topicOf({ title = '' }: WrittenTable, { results, options, isRanges }: Layout) {
  const cells = new Set([...results, ...(isRanges ? [] : options)].flatMap((column) => column.cells));
  const readings = [...cells].flatMap((cell) => readCell(cell) ?? []);
  const name = bare(title);
  // A bare "safe" or "out" does not count here, since whose it is is the question.
  const hasBatter = readings.some(
    ({ ball, batter, errorBases, runnersOut, event }) =>
      ball ?? batter ?? runnersOut ?? (event === 'steal' ? undefined : errorBases),
  );
  const isRunning =
    /steal|stolen/.test(name) || (!hasBatter && readings.some(({ event }) => event === 'steal'));
  const namesBatter = readings.some(({ orders }) =>
    orders.some(({ who, gain }) => who === BATTER && gain !== 0),
  );
  const isBunts = /bunt|squeeze|sacrifice(?! fl)/.test(name) && cells.size > 0;
  const isBatted = !isRunning && (hasBatter || namesBatter || isBunts || /at (home|the plate)/.test(name));
  return { isRunning, isBatted, usualBall: isBunts ? ('bunt' as const) : undefined };
}

function readPlayers({ players }: Layout, row: number, line: Line, start: Reading): Reading {
  const batterCell = players.find(({ role }) => role === BATTER)?.cells[row];
  return players.reduce((reading, { role, heading, cells }) => {
    const cell = cells[row] ?? '';
    if (isBlank(cell)) return reading;
    const fault = (cure: string): Mistake => mistakeAt(line, heading, cell, cure);
    const said = readCell(cell, { owner: role });
    // A result such as "Double play" may be merged across the players' columns.
    if (!said && role !== BATTER && cell === batterCell) return reading;
    if (!said)
      throw fault(
        `use ${role === BATTER ? BATTER_WORDS : RUNNER_WORDS}, and put other words in a Note column`,
      );
    if (typeof role === 'number' && said.orders.some(({ who, to = 4 }) => who === role && to < role))
      throw fault('a runner cannot go back');
    const whole = combine(reading, {
      ...said,
      ...(said.hitBases && !reading.hitBases && { movesOnlyNamed: true }),
    });
    if (!whole || isAbsurd(whole)) throw fault('it contradicts the rest of its row');
    return whole;
  }, start);
}

function ballIn({ ball }: Layout, row: number, line: Line): Reading['ball'] {
  const cell = ball?.cells[row] ?? '';
  if (!ball || isBlank(cell)) return;
  const kind = readBall(bare(cell));
  if (!kind) throw mistakeAt(line, ball.heading, cell, `use ${listValues(BALLS)}`);
  return kind;
}

/** Whether players' columns leave the batter at the plate. An error or a force in his own column puts him on base. */
function staysUp({ batter, ball, orders }: Reading, batterCell = ''): boolean {
  if (batter ?? ball) return false;
  const order = orders.find(({ who }) => who === BATTER);
  if (order) return order.gain === 0;
  const { errorBases, runnersOut, covering } = readCell(batterCell, { owner: BATTER }) ?? {};
  return !(errorBases ?? runnersOut ?? covering);
}

/** Every row's entries: one, or one for each column of results. */
export function entriesOf(table: WrittenTable, layout: Layout, mayLead: boolean): Entry[][] {
  const { key, options, isRanges, results, players, notes } = layout;
  const { isRunning, isBatted, usualBall } = topicOf(table, layout);
  const voice: Voice = { isRunning };
  const known = new Map<string, Reading | undefined>();
  const read = (cell: string) => {
    if (!known.has(cell)) known.set(cell, readCell(cell, voice));
    return known.get(cell);
  };
  const batter = players.find(({ role }) => role === BATTER);

  function entryOf(line: Line, row: number, columns: Column[]): Entry {
    const text = joinCells(columns, row, ', ');
    const heading = columns[0]?.heading ?? '';
    const moves = joinCells(players, row, ', ');
    const isMerged = (cell: string) => players.some(({ cells }) => cells[row] === cell) || cell === text;
    const note = joinCells(
      notes.filter(({ cells }) => !isMerged(cells[row] ?? '')),
      row,
      '; ',
    );
    const entry = { line, text, heading, phrase: unmarked(note) ? note : '' };

    const lead = readLead(text || moves);
    if (mayLead && lead && !read(text)) {
      if (lead.before && read(lead.before))
        throw mistakeAt(
          line,
          heading,
          text,
          'a row that leads on cannot also have a result: give the whole result in the next table',
        );
      return { ...entry, lead };
    }
    const said = text ? read(text) : undefined;
    const phrase = [entry.phrase, said ? '' : text].filter(Boolean).join('; ');
    if (batter && isBlank(batter.cells[row] ?? '') && !text)
      throw mistakeAt(line, batter.heading, '', `say what the batter does, such as ${BATTER_WORDS}`);
    if (!said && !moves)
      return phrase ? { ...entry, phrase, isUnread: text !== '' } : { ...entry, reading: { orders: [] } };

    const reading = readPlayers(layout, row, line, said ?? { orders: [] });
    const ball = ballIn(layout, row, line);
    // A row's name, such as "Popped up", may say what kind of ball it was.
    const named = key.length > 0 && !batter ? read(joinCells(key, row, ' '))?.ball : undefined;
    const isHit = BALLS.some((kind) => kind === named);
    const cause = read(phrase)?.event;
    const isBatterUp = !said && staysUp(reading, batter?.cells[row]);
    const event = reading.event ?? (isBatterUp ? (cause ?? (isRunning ? 'steal' : undefined)) : undefined);
    return {
      ...entry,
      phrase: cause && cause === event ? '' : phrase,
      reading: {
        ...reading,
        event,
        usualBall:
          ball ?? (isHit ? named : undefined) ?? (said ? (said.hitBases ? undefined : usualBall) : 'ground'),
        isBatted: said && (isBatted || ball !== undefined),
      },
    };
  }

  const groups = options.length > 0 && !isRanges ? options.map((column) => [column]) : [results];
  return table.rows.map((line, row) => groups.map((columns) => entryOf(line, row, columns)));
}
