import { parseChart, type HouseChart, type Invalid } from 'smallball/core';
import { invalid } from '../../site/problem.js';
import { unpackChart } from './packed.js';

/** The house chart that the builder's fields, or a frame's address, describe. */
export function readHouse(fields: URLSearchParams): HouseChart | Invalid {
  const given = (name: string) => fields.get(name)?.trim() || undefined;
  const packed = unpackChart(fields.get('source') ?? '');
  if (packed) return packed;
  const table = fields.get('table') ?? '';
  if (!table.trim()) return invalid('source', 'Paste your table, or open a file.');
  const parsed = parseChart(table, {
    name: given('name'),
    game: given('game'),
    kind: given('kind'),
    dice: given('dice'),
    allowedBases: given('allowed-bases'),
    maxOuts: given('max-outs'),
    replaces: given('replaces'),
  });
  return parsed.status === 'ok' ? parsed.chart : parsed;
}
