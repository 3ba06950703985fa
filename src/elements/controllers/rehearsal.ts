import type { ReactiveElement } from 'lit';
import { callOf } from '../../core/engine/call.js';
import { rollOn } from '../../core/engine/resolve.js';
import { playOf, resolveAt, type Desk } from '../../game/desk.js';
import { afterFrame } from './after-frame.js';

let hasRehearsed = false;

/**
 * A browser compiles a function when it is first called, which on a slow phone would hold up the first tap.
 * So once the page's first chart is on screen, a play is made on it and thrown away.
 */
export function rehearseOnce(host: ReactiveElement, deskNow: () => Desk | undefined): void {
  function rehearse(desk: Desk): void {
    if (resolveAt(desk).status !== 'needs') return;
    const play = rollOn(desk.chart, playOf(desk), () => 0.5);
    if (resolveAt(desk, play).status === 'done') callOf(desk.chart, play);
  }
  host.addController({
    hostUpdated() {
      const desk = !hasRehearsed && deskNow();
      if (!desk) return;
      hasRehearsed = true;
      afterFrame(() => rehearse(desk));
    },
  });
}
