import type { ReactiveController, ReactiveElement } from 'lit';
import { page } from '../base/page.js';

/** More charts than a screen or two could show. */
const MANY = 12;

/**
 * Spares a page of many charts the work of those that are off screen. The browser skips their layout, and those
 * after the first dozen draw their tables just after the first frame. A page of fewer is drawn whole.
 */
export class Crowd implements ReactiveController {
  /** Whether the chart's table is yet to be drawn. */
  isWaiting = false;

  #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get isLarge(): boolean {
    return page.linkReaders.size > MANY;
  }

  hostConnected(): void {
    if (this.#host.hasUpdated || !this.isLarge) return;
    this.isWaiting = true;
    const draw = () => {
      this.isWaiting = false;
      this.#host.requestUpdate();
    };
    // A task for each chart, so that a tap can come between them.
    requestAnimationFrame(() => setTimeout(draw));
  }
}
