/** A cell's words, with a space wherever a line or a paragraph breaks. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? '';
  const edge = /^(BR|P|DIV|LI)$/.test(node.nodeName) ? ' ' : '';
  return edge + [...node.childNodes].map(textOf).join('') + edge;
}

/** A table's cells as text. A merged cell fills the rows it spans, and leaves the other columns blank. */
export function cellsOf(table: HTMLTableElement): string[][] {
  const grid: string[][] = [...table.rows].map(() => []);
  [...table.rows].forEach((row, top) => {
    let column = 0;
    for (const cell of row.cells) {
      while (column in grid[top]!) column++;
      for (const line of grid.slice(top, top + (cell.rowSpan || 1))) line[column] = textOf(cell);
      column += cell.colSpan;
    }
  });
  return grid.map((line) => Array.from(line, (text) => text ?? ''));
}
