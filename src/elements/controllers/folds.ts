import type { ReactiveElement } from 'lit';

export type Panel = 'worth' | 'rules' | 'share';

/** What a reader has unfolded on a card. */
export class Folds {
  /** The panel under the card, of which one is open at a time. */
  panel?: Panel;
  /** Whether a compact chart shows its table. */
  table = false;
  /** Whether the table shows every column and description. */
  columns = false;

  #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  togglePanel(panel: Panel): void {
    this.panel = this.panel === panel ? undefined : panel;
    this.#host.requestUpdate();
  }

  toggle(fold: 'table' | 'columns'): void {
    this[fold] = !this[fold];
    this.#host.requestUpdate();
  }
}
