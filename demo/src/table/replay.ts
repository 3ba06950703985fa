import { hasPlayLink } from '../site/addresses.js';
import { byId } from '../site/dom.js';

/** Shows the play in the address over the game, in a chart that stands alone and so cannot disturb it. */
export function showLinkedPlays(): void {
  const dialog = byId<HTMLDialogElement>('replay');
  const holder = byId('recorded');

  function follow(): void {
    if (!hasPlayLink()) return dialog.close();
    if (dialog.open) return;
    holder.replaceChildren(document.createElement('bunt-chart'));
    dialog.showModal();
  }

  byId('close-replay').addEventListener('click', () => dialog.close());
  // The chart's own Close takes the play out of the address, and no event says so.
  holder.addEventListener('click', follow);
  dialog.addEventListener('close', () => {
    holder.replaceChildren();
    if (hasPlayLink()) history.replaceState(null, '', location.pathname + location.search);
  });
  addEventListener('hashchange', follow);
  follow();
}
