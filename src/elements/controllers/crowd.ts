import type { ReactiveController, ReactiveElement } from 'lit';
import { page } from '../base/page.js';
import { afterFrame } from './after-frame.js';

/** A page with no more charts than these is drawn whole. */
const MANY = 12;
/** As many as a page's first screen is likely to show. */
const FIRST_SCREEN = 3;

/** Every connected chart is a reader of links. */
const countCharts = () => page.linkReaders.size;

/**
 * Brings the first frame of a page of many charts forward. In that frame the later ones have no table, and are not laid
 * out while off screen. They are finished straight after it, since a guessed height would make a jump to an anchor miss.
 */
export class Crowd implements ReactiveController {
  isWaiting = false;

  #host: ReactiveElement;
  #place = 0;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#place = countCharts();
  }

  /** By its first update, the charts that came with this one have connected too. */
  hostUpdate(): void {
    const host = this.#host;
    const opensFurtherDown = host.ownerDocument.location?.hash;
    if (host.hasUpdated || opensFurtherDown || this.#place <= FIRST_SCREEN || countCharts() <= MANY) return;
    this.isWaiting = true;
    const finish = () => {
      this.isWaiting = false;
      host.requestUpdate();
    };
    // A task for each chart, so that a tap can come between them.
    afterFrame(finish);
  }
}
