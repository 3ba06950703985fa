import { Turn } from '../../core/engine/turn.js';
import type { Chart } from '../../core/model/chart.js';
import { withoutDice } from '../../core/model/inputs.js';
import type { Play } from '../../core/model/play.js';
import type { Rulings } from '../../core/model/rulings.js';
import { proceed } from '../../game/entry.js';
import { reduceAlone } from '../../game/reducer.js';
import { NEW_GAME } from '../../game/state.js';
import type { Presets, Setup } from '../../game/store-state.js';
import { createStore } from '../../game/store.js';
import { tableAt, type Table } from '../base/table.js';

const SEAT = 'record';

/** A play from a link, in a store of its own so that it disturbs no game. */
export class Replay {
  readonly store = createStore(reduceAlone);
  #play: Play;
  #chart: Chart;

  constructor(play: Play, chart: Chart) {
    this.#play = play;
    this.#chart = chart;
    this.showRecord();
  }

  get table(): Table | undefined {
    return tableAt(this.store, SEAT, this.#chart);
  }

  get isRecord(): boolean {
    return this.store.state.setup.locked;
  }

  /** Shows the play as it was recorded, under its own rulings. */
  showRecord(): void {
    const { bases, outs, inputs, rulings = {} } = this.#play;
    const { setup } = this.store.state;
    this.#setUp({ locked: true, opening: { ...setup.opening, bases, outs } });
    this.store.dispatch({ type: 'restore', game: { ...NEW_GAME, bases, outs } });
    this.#seat({ inputs: {}, rulings });
    if (this.table) proceed(this.table, { ...inputs }).actions.forEach(this.store.dispatch);
  }

  /** Lets the reader play it, with the same ratings and new dice. */
  tryAgain(): void {
    this.#setUp({ locked: false });
    this.store.dispatch({ type: 'dismiss' });
  }

  /** Once it is tried again, the page's seed and rulings apply. */
  follow(seed: string, rulings: Partial<Rulings>): void {
    if (this.isRecord) return;
    this.#setUp({ seed });
    this.#seat({ inputs: withoutDice(this.#play.inputs), rulings: { ...this.#play.rulings, ...rulings } });
  }

  #setUp(change: Partial<Setup>): void {
    this.store.dispatch({ type: 'set-up', setup: { ...this.store.state.setup, ...change } });
  }

  #seat(presets: Presets): void {
    // Samples give a finished record the odds that its maker saw, and must not finish one that is not.
    const usesSamples = !this.isRecord || new Turn(this.#chart, this.#play).outcome !== undefined;
    const seat = { id: SEAT, source: this.#play.chart, presets, frozen: false, usesSamples };
    this.store.dispatch({ type: 'seat', seat });
  }
}
