import type { ReactiveElement } from 'lit';
import { whileConnected } from '../controllers/connection.js';

const INTERVAL_MS = 300;
const REACH_PX = 24;

/** A double tap records one thing, though Undo can be tapped as fast as one likes. Not every phone counts its taps, so those are timed. */
export function ignoreDoubleTaps(host: ReactiveElement): void {
  let isTouch = false;
  let last = { timeStamp: -Infinity, x: 0, y: 0 };
  let wasUndo = false;
  function onClick(event: MouseEvent): void {
    const { timeStamp, x, y, detail, target } = event;
    const key = (target as Element).closest('.play button,.play .post');
    if (!key || detail === 0) return;
    const isUndo = key.matches('[aria-keyshortcuts=z]');
    const isQuick = timeStamp - last.timeStamp < INTERVAL_MS && Math.hypot(x - last.x, y - last.y) < REACH_PX;
    if ((isTouch ? isQuick : detail > 1) && !(isUndo && wasUndo)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    last = { timeStamp, x, y };
    wasUndo = isUndo;
  }
  whileConnected(host, (listen) => {
    listen<PointerEvent>(
      host.renderRoot,
      'pointerdown',
      ({ pointerType }) => (isTouch = pointerType !== 'mouse'),
    );
    listen(host.renderRoot, 'click', onClick);
  });
}
