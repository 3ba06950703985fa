import { byId } from '../../site/dom.js';
import { fieldOf, readValues, writeValues, type Values } from '../form.js';
import { EXAMPLES } from './examples.js';

/** The panel's fields before an example was filled in, and as it left them. */
interface Change {
  before: Values;
  filled: Values;
}

const fields = () => byId<HTMLFieldSetElement>('house-fields');

/** Which example is chosen is no part of the author's chart. */
function chartValues(): Values {
  const { 'which-example': _chosen, ...values } = readValues(fields());
  return values;
}

// It is kept in a field of the form, and so lasts through a reload like the rest.
const memory = () => byId<HTMLInputElement>('example-change');
const lastChange = (): Change | undefined => (memory().value ? JSON.parse(memory().value) : undefined);

function remember(change?: Change): void {
  memory().value = change ? JSON.stringify(change) : '';
}

/** Fills the whole panel, so that no option of the author's bears on the example. */
export function fillExample(form: HTMLFormElement): void {
  const chosen = byId<HTMLSelectElement>('which-example').value;
  const example = EXAMPLES[chosen || (fieldOf(form, 'element').value === 'own-book' ? 'book' : '')] ?? {};
  const before = lastChange()?.before ?? chartValues();
  writeValues(fields(), Object.fromEntries(Object.keys(before).map((key) => [key, ''])));
  for (const [name, value] of Object.entries(example)) fieldOf(form, name).value = value;
  remember({ before, filled: chartValues() });
}

export const canUndoExample = (): boolean => lastChange() !== undefined;

export function undoExample(): void {
  writeValues(fields(), lastChange()?.before ?? {});
  remember();
}

/** Once the last of the example's rows has gone, its name and limits go too, unless the author changed them. */
export function clearAfterExample(): void {
  const change = lastChange();
  if (!change) return;
  const now = chartValues();
  const { table = '' } = now;
  const exampleRows = change.filled.table?.split('\n').slice(1) ?? [];
  if (exampleRows.some((row) => row && table.includes(row))) return;
  const untouched = Object.keys(now).filter((key) => now[key] === change.filled[key]);
  writeValues(fields(), Object.fromEntries(untouched.map((key) => [key, ''])));
  // An empty box has nothing to lose, so the author's earlier table can still come back.
  if (table.trim()) remember();
}
