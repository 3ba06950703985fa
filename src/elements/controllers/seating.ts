import type { ReactiveController, ReactiveElement } from 'lit';
import type { Chart } from '../../core/model/chart.js';
import type { Seat } from '../../game/store-state.js';
import type { Store } from '../../game/store.js';
import { page } from '../base/page.js';
import { tableAt, type Table } from '../base/table.js';

/** Gives a chart element its seat in a store, and takes it away when the element leaves. */
export class Seating implements ReactiveController {
  readonly id = `seat-${++page.seatCount}`;

  #host: ReactiveElement;
  #taken?: { store: Store; chart: Chart };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get table(): Table | undefined {
    return this.#taken && tableAt(this.#taken.store, this.id, this.#taken.chart);
  }

  sit(store: Store, chart: Chart, seat: Omit<Seat, 'id'>): void {
    if (store !== this.#taken?.store) this.leave();
    if (!this.#host.isConnected) return;
    this.#taken = { store, chart };
    store.dispatch({ type: 'seat', seat: { id: this.id, ...seat } });
  }

  leave(): void {
    const store = this.#taken?.store;
    this.#taken = undefined;
    store?.dispatch({ type: 'leave', id: this.id });
  }

  /** An element that is only being moved is back before this runs, and keeps its play. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.leave();
    });
  }
}
