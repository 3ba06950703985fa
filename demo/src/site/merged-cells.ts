import { strFromU8, unzipSync } from 'fflate';

/** A cell's row and column, from 0. */
type Place = [row: number, column: number];

function placeOf(address: string): Place {
  const letters = [...address.replace(/\d/g, '')];
  const column = letters.reduce((count, letter) => count * 26 + Number.parseInt(letter, 36) - 9, 0);
  return [Number(address.replace(/\D/g, '')) - 1, column - 1];
}

/** Each sheet's merged ranges, such as `B2:B4`, by its name. The workbook's reader does not give them. */
export function mergesIn(workbook: Uint8Array): Map<string, string[]> {
  const files = unzipSync(workbook, { filter: ({ name }) => /workbook|worksheets/.test(name) });
  const tagsIn = (path: string, tag: string) => {
    const xml = strFromU8(files[path] ?? new Uint8Array());
    return [...new DOMParser().parseFromString(xml, 'text/xml').getElementsByTagNameNS('*', tag)];
  };
  const links = tagsIn('xl/_rels/workbook.xml.rels', 'Relationship');
  return new Map(
    tagsIn('xl/workbook.xml', 'sheet').map((sheet) => {
      const target = links.find((link) => link.getAttribute('Id') === sheet.getAttribute('r:id'));
      const path = `xl/${target?.getAttribute('Target')?.replace(/^\/xl\//, '')}`;
      const ranges = tagsIn(path, 'mergeCell').map((merge) => merge.getAttribute('ref') ?? '');
      return [sheet.getAttribute('name') ?? '', ranges];
    }),
  );
}

/** Writes a merged cell in all that it covers, unless it is a line of its own, such as a title. */
export function spread(rows: string[][], range: string): void {
  const [[top, left], [bottom, right]] = range
    .split(':')
    .map(placeOf)
    .concat([[-1, -1]]) as [Place, Place];
  if (top === bottom && rows[top]?.filter(Boolean).length === 1) return;
  for (const cells of rows.slice(top, bottom + 1)) cells.fill(rows[top]?.[left] ?? '', left, right + 1);
}
