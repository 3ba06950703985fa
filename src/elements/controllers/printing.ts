import type { ReactiveElement } from 'lit';
import { whileConnected } from './connection.js';

/** Knows whether the page has been printed, so that what only paper shows is not drawn until then. */
export class Printing {
  hasBegun = false;

  constructor(host: ReactiveElement, renderNow: () => void) {
    // Printing does not wait for a render.
    const begin = () => {
      this.hasBegun = true;
      host.requestUpdate();
      renderNow();
    };
    whileConnected(host, (listen, view) => {
      const paper = view.matchMedia('print');
      this.hasBegun ||= paper.matches;
      listen(paper, 'change', begin);
      listen(view, 'beforeprint', begin);
    });
  }
}
