import type { ReactiveController, ReactiveElement } from 'lit';
import {
  isOccupied,
  makeBases,
  runnersOn,
  type Base,
  type Outs,
  type Runner,
} from '../../core/model/bases.js';
import type { GameState, LogEntry } from '../../game/state.js';
import type { DiamondData } from '../views/diamond.js';
import { animateField, movesToDraw } from '../views/field.js';
import type { GameLink } from './game-link.js';

/** Turns taps on the field into changes, and runs each new play on it. */
export class Diamond implements ReactiveController {
  #host: ReactiveElement;
  #link: GameLink;
  /** The runner whose moves are on offer, and the game that he was tapped in. */
  #chosen?: { runner: Runner; game: GameState };
  #animated?: LogEntry | null;

  constructor(host: ReactiveElement, link: GameLink) {
    this.#host = host;
    this.#link = link;
    host.addController(this);
  }

  view(isFrozen: boolean): DiamondData {
    const { state, dispatch } = this.#link.store;
    const { game, setup } = state;
    const chosen = this.#chosen?.game === game ? this.#chosen.runner : undefined;
    const toggle = (base: Runner) => {
      const others = runnersOn(game.bases).filter((runner) => runner !== base);
      const bases = makeBases(isOccupied(game.bases, base) ? others : [...others, base]);
      dispatch({ type: 'situate', situation: { bases } });
    };
    const actions = {
      toggle,
      setOuts: (outs: Outs) => dispatch({ type: 'situate', situation: { outs } }),
      move: (from: Runner, to?: Base) => dispatch({ type: 'move-runner', from, to }),
      tap: (base: Runner) => {
        if (!setup.carries || !isOccupied(game.bases, base)) return toggle(base);
        this.#chosen = base === chosen ? undefined : { runner: base, game };
        this.#host.requestUpdate();
      },
    };
    return { game, carries: setup.carries, chosen, actions: isFrozen || game.over ? undefined : actions };
  }

  hostUpdated(): void {
    const { last } = this.#link.store.state.game;
    if (last && last !== this.#animated)
      animateField(this.#host.renderRoot, movesToDraw(last.result.bases, last.result));
    this.#animated = last;
  }
}
