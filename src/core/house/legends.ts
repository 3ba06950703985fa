import { readLead } from './english/clauses.js';
import { findTables, type Cells, type WrittenTable } from './find-tables.js';
import { roleOf } from './headings.js';
import { tidy } from './marks.js';
import { orInvalid } from './mistake.js';
import { nameKey } from './tables.js';

const leadsIn = ({ header, rows }: WrittenTable): string[] =>
  rows
    .flatMap(({ cells }) => cells.filter((_, i) => roleOf(header.cells[i] ?? '') !== 'note'))
    .flatMap((cell) => readLead(cell)?.name ?? [])
    .map(nameKey);

/** The first grid, and those that a result leads to from there. */
function playedAmong(grids: readonly Cells[]): Set<Cells> {
  const known = grids.map((grid, i) => {
    const found = orInvalid(() => findTables(grid));
    const tables = 'status' in found ? [] : found;
    const name = tables[0]?.title ?? grid.caption ?? `Table ${i + 1}`;
    return { grid, name: nameKey(name), leads: new Set(tables.flatMap(leadsIn)) };
  });
  const played = new Set(known.slice(0, 1));
  for (const { leads } of played) for (const other of known) if (leads.has(other.name)) played.add(other);
  return new Set([...played].map(({ grid }) => grid));
}

function asNote(cells: readonly string[]): string {
  const [term = '', ...meanings] = cells.map(tidy).filter(Boolean);
  return meanings.length > 0 ? `${term}: ${meanings.join(', ')}` : term;
}

/** A page's table that nothing leads to is a legend: its rows become notes under the table before it. */
export function withLegendsAsNotes(grids: Cells[]): Cells[] {
  if (grids.length < 2) return grids;
  const played = playedAmong(grids);
  const kept: (Cells & { notes: string[] })[] = [];
  for (const grid of grids) {
    const { caption = '', rows, notes = [] } = grid;
    if (played.has(grid)) kept.push({ ...grid, notes: [...notes] });
    else kept.at(-1)?.notes.push(caption, ...rows.map(asNote), ...notes);
  }
  return kept;
}
