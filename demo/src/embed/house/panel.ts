import { balance, type Invalid } from 'smallball/core';
import { choices, tableText } from 'smallball/sheet';
import { byId } from '../../site/dom.js';
import { workbookText } from '../../site/workbook.js';
import { fieldOf, say } from '../form.js';
import type { Settings } from '../settings.js';
import { canUndoExample, clearAfterExample, fillExample, undoExample } from './example.js';
import { withKeyRow } from './key-text.js';
import { kindOf } from './mending.js';
import type { Book } from './packed.js';
import { describeOpen, Readings } from './readings.js';

/** More than a table may have, so that a film chosen by mistake is refused without being read. */
const MOST_BYTES_READ = 2 ** 20;

let readings: Readings | undefined;

/** Says that the tables were taken as a book, and why it gives no averages if it does not. */
function describeBook({ charts }: Book): string {
  const plays = `A rule book of ${charts.length > 1 ? `${charts.length} plays` : 'one play'}: ${charts.map(({ name }) => name).join(', ')}.`;
  const batting = charts.find((chart) => kindOf(chart) === 'at-bat');
  const found = batting && balance(batting, { choice: 1, choice2: 1, rating: 1, rating2: 1 });
  return found?.status === 'refused'
    ? `${plays} It gives no averages for ${batting?.name}. ${found.message}`
    : plays;
}

/** Shows what was made of the panel's fields; without `read`, another element is chosen. */
export function showHousePanel(form: HTMLFormElement, read?: Settings | Invalid): void {
  const mistake = read && 'status' in read ? read : undefined;
  const table = fieldOf(form, 'table');
  say(byId('table-mistake'), mistake?.message);
  table.setAttribute('aria-invalid', `${mistake?.field === 'source' && table.value !== ''}`);
  const { house, book } = read && !('status' in read) ? read : ({} as Partial<Settings>);
  const charts = book?.charts ?? (house ? [house] : []);
  readings?.show(charts, book !== undefined);
  const open = describeOpen(charts);
  say(
    byId('unsettled'),
    open && `${open}, under “How your table plays”. What is not settled may only be shown as text.`,
  );
  say(byId('book-status'), book && describeBook(book));
  byId('one-chart').hidden = book !== undefined || fieldOf(form, 'element').value === 'own-book';
  byId('undo-example').hidden = !canUndoExample();
}

/** Puts a file's text in the box, where a mistake in it can be mended. */
async function openFile(form: HTMLFormElement, file: File): Promise<Invalid | undefined> {
  const read = /\.xlsx$/i.test(file.name)
    ? await workbookText(file)
    : tableText(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer()));
  if (read.status !== 'ok') return read;
  fieldOf(form, 'table').value = read.text;
  fieldOf(form, 'kind').value = '';
  clearAfterExample();
}

/** What one table was of says nothing of the next, which takes the place of the whole text or fills an empty box. */
function forgetKindOfOldTable(form: HTMLFormElement): void {
  const { value, selectionStart, selectionEnd } = fieldOf(form, 'table');
  if (!selectionStart && selectionEnd === value.length) fieldOf(form, 'kind').value = '';
}

/** `update` is called whenever the panel has changed its own fields. */
export function setUpHousePanel(form: HTMLFormElement, update: () => void): void {
  readings = new Readings(byId('readings'), {
    setKind(kind) {
      fieldOf(form, 'kind').value = kind;
      update();
    },
    playAs({ key = [] }, { written, keyed }, words) {
      const table = fieldOf(form, 'table');
      table.value = withKeyRow(table.value, key, keyed ?? written, words);
      update();
    },
  });
  byId('house-dice').append(...choices.dice.map((dice) => new Option(dice, dice)));
  fieldOf(form, 'table').addEventListener('input', clearAfterExample);
  fieldOf(form, 'table').addEventListener('beforeinput', () => forgetKindOfOldTable(form));

  byId('example').addEventListener('click', () => {
    fillExample(form);
    update();
  });
  byId('undo-example').addEventListener('click', () => {
    undoExample();
    byId('example').focus();
    update();
  });

  const picker = byId<HTMLInputElement>('file');
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const mistake = await openFile(form, file);
    // Otherwise choosing the same file again, once mended, would not count as a change.
    picker.value = '';
    update();
    if (mistake) say(byId('table-mistake'), mistake.message);
  });
}
