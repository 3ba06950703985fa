import type { ReactiveElement } from 'lit';
import { whileConnected } from '../controllers/connection.js';

const INTERVAL_MS = 300;
const REACH_PX = 24;

/** A double tap records one thing. Not every phone counts its taps, so those are timed. */
export function ignoreDoubleTaps(host: ReactiveElement): void {
  let isTouch = false;
  let last = { timeStamp: -Infinity, x: 0, y: 0 };
  function onClick(event: MouseEvent): void {
    const { timeStamp, x, y, detail, target } = event;
    const isOurs = (target as Element).closest('.play button,.play .post');
    if (!isOurs || detail === 0) return;
    const isQuick = timeStamp - last.timeStamp < INTERVAL_MS && Math.hypot(x - last.x, y - last.y) < REACH_PX;
    if (isTouch ? isQuick : detail > 1) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { timeStamp, x, y };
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
