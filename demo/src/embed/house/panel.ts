import type { Invalid } from 'smallball/core';
import { choices, tableText } from 'smallball/sheet';
import { byId } from '../../site/dom.js';
import { workbookText } from '../../site/workbook.js';
import { fieldOf, say } from '../form.js';
import type { Settings } from '../settings.js';
import { canUndoExample, clearAfterExample, fillExample, undoExample } from './example.js';
import { withKeyRow } from './key-text.js';
import { describeOpen, Readings } from './readings.js';

/** More than a table may have, so that a film chosen by mistake is refused without being read. */
const MOST_BYTES_READ = 2 ** 20;

let readings: Readings | undefined;

/** Shows what was made of the panel's fields; without `read`, another element is chosen. */
export function showHousePanel(form: HTMLFormElement, read?: Settings | Invalid): void {
  const mistake = read && 'status' in read ? read : undefined;
  const table = fieldOf(form, 'table');
  say(byId('table-mistake'), mistake?.message);
  table.setAttribute('aria-invalid', `${mistake?.field === 'source' && table.value !== ''}`);
  const chart = read && !('status' in read) ? read.house : undefined;
  readings?.show(chart);
  const open = chart && describeOpen(chart);
  say(
    byId('unsettled'),
    open && `${open}, under “How your table plays”. What is not settled may only be shown as text.`,
  );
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
