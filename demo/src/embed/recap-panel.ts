import { encodeGame, readGame } from 'smallball/game';
import { byId } from '../site/dom.js';
import { fieldOf, say } from './form.js';

/** More than a saved game may have, so that a film chosen by mistake is refused without being read. */
const MOST_BYTES_READ = 6 * 2 ** 20;

/** Puts a saved game in the box as its short text. `update` is called when it has. */
export function setUpRecapPanel(form: HTMLFormElement, update: () => void): void {
  const picker = byId<HTMLInputElement>('game-file');
  picker.addEventListener('change', async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const read = readGame(await file.slice(0, MOST_BYTES_READ).text());
    // Otherwise choosing the same file again would not count as a change.
    picker.value = '';
    if (read.status === 'ok') fieldOf(form, 'recap').value = encodeGame(read.game);
    update();
    if (read.status !== 'ok') say(byId('recap-mistake'), read.message);
  });
}
