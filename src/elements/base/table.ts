import { findChart } from '../../core/engine/check.js';
import type { Chart } from '../../core/model/chart.js';
import type { Desk } from '../../game/desk.js';
import type { Store } from '../../game/store.js';
import { page } from './page.js';

/** A desk, with the store in which what is done at it takes effect. */
export interface Table extends Desk {
  store: Store;
}

/** The desk at a seat. Its chart may have come with another script. */
export function tableAt(store: Store, id: string | undefined, known?: Chart): Table | undefined {
  const { state } = store;
  const seat = state.seats.find((each) => each.id === id);
  const chart = seat && (known ?? findChart(page.library, seat.source));
  return seat && chart && !('status' in chart) ? { store, state, seat, chart } : undefined;
}
