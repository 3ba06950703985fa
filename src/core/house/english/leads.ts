import { unmarked } from '../marks.js';
import { BASE, LONGEST_RESULT, standardize } from './words.js';

/** A cell that sends the play to another table. */
export interface Lead {
  /** The table's name, as it was written. */
  name: string;
  /** The words before, such as `Close play`. */
  before: string;
}

export function readLead(cell: string): Lead | undefined {
  if (cell.length > LONGEST_RESULT) return;
  const form = /^(.*?[.,;:!?(–—-] ?)??(?:then )?(?:go to|see|roll (?:again )?on|→) (.+?)[.!) ]*$/iu;
  const [, before = '', name] = form.exec(unmarked(cell)) ?? [];
  const isTable = name && !RegExp(`^${BASE}$`).test(standardize(name));
  if (isTable) return { name, before: before.replace(/[,;:( –—-]+$/, '') };
}
