import { parseBook, parseChart, type HouseChart, type Invalid } from 'smallball/core';
import { invalid } from '../../site/problem.js';
import { unpackChart, type Book } from './packed.js';

/**
 * The house chart or the book that the builder's fields, or a frame's address, describe. Tables that start several
 * plays are a book, whichever was asked for.
 */
export function readHouse(fields: URLSearchParams): HouseChart | Book | Invalid {
  const given = (name: string) => fields.get(name)?.trim() || undefined;
  const packed = unpackChart(fields.get('source') ?? '');
  if (packed) return packed;
  const table = fields.get('table') ?? '';
  if (!table.trim()) return invalid('source', 'Paste your table, or open a file.');
  const book = parseBook(table, { name: given('name') });
  const asBook = book.status === 'ok' ? { name: book.name, charts: book.charts } : book;
  if (fields.get('element') !== 'house-chart' || (book.status === 'ok' && book.charts.length > 1))
    return asBook;
  const parsed = parseChart(table, {
    name: given('name'),
    game: given('game'),
    kind: given('kind'),
    dice: given('dice'),
    allowedBases: given('allowed-bases'),
    maxOuts: given('max-outs'),
    replaces: given('replaces'),
  });
  if (parsed.status === 'ok') return parsed.chart;
  // They are meant as a book, so its mistake is the one to mend.
  return parsed.message.startsWith('Nothing leads') && book.status !== 'ok' ? book : parsed;
}
