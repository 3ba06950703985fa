/** A chart as plain cells, ready to be written as HTML or Markdown. */
export interface Table {
  title: string;
  /** What to roll, and how to find the row. */
  key: string;
  header: readonly string[];
  rows: readonly (readonly string[])[];
  notes: string[];
}
