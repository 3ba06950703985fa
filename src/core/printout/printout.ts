/** A table as plain cells. One with no headings is only its title and its notes. */
export interface PrintoutTable {
  title: string;
  /** How to read it. */
  key?: string;
  header: readonly string[];
  rows: readonly (readonly string[])[];
  /** Whether all columns but the first are figures, which line up on the right. */
  isFigures?: boolean;
  notes: readonly string[];
}

/** What a reader gets where no script runs. All of it is text, whatever it holds. */
export interface Printout {
  lead?: string;
  tables: readonly PrintoutTable[];
  links?: readonly { text: string; href: string }[];
}

export const onOneLine = (text: string): string => text.replace(/\s+/g, ' ');

export const asParagraphs = (blocks: (string | false | undefined)[]): string =>
  blocks.filter(Boolean).join('\n\n');
