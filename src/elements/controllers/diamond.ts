import type { ReactiveController, ReactiveElement } from 'lit';
import { isOccupied, makeBases, runnersOn, type Runner, type Situation } from '../../core/model/bases.js';
import type { GameState, LogEntry } from '../../game/state.js';
import { RUNNER_TAP } from '../base/page.js';
import type { DiamondActions, DiamondData } from '../views/diamond.js';
import { movesToDraw } from '../views/field-plan.js';
import { animateField } from '../views/field.js';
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
    const { game, setup, call } = this.#link.store.state;
    const result = game.last?.result;
    // Where plays do not carry forward, the situation stays and the drawing shows how the play ended.
    const drawn = result && !setup.carries ? result : game;
    const chosen = this.#chosen?.game === game ? this.#chosen.runner : undefined;
    const runs = result?.runs ?? 0;
    return {
      drawn,
      field: { moves: movesToDraw(drawn.bases, result), runs, flight: call?.flight },
      isAfter: drawn === result,
      chosen,
      actions: isFrozen || game.over ? undefined : this.#actions(drawn, chosen),
    };
  }

  /** A tap acts on what is drawn, so after a play it goes on from how that ended. */
  #actions({ bases, outs }: DiamondData['drawn'], chosen?: Runner): DiamondActions {
    const { state, dispatch } = this.#link.store;
    const situate = (change: Partial<Situation>) =>
      dispatch({ type: 'situate', situation: { bases, outs: outs === 3 ? 0 : outs, ...change } });
    const toggle = (base: Runner) => {
      const others = runnersOn(bases).filter((runner) => runner !== base);
      situate({ bases: makeBases(isOccupied(bases, base) ? others : [...others, base]) });
    };
    return {
      toggle,
      setOuts: (outs) => situate({ outs }),
      move: (from, to) => dispatch({ type: 'move-runner', from, to }),
      tap: (base) => {
        if (!state.setup.carries || !isOccupied(bases, base)) return toggle(base);
        const tap = new CustomEvent(RUNNER_TAP, { detail: base, bubbles: true, cancelable: true });
        if (!this.#host.dispatchEvent(tap)) return;
        this.#chosen = base === chosen ? undefined : { runner: base, game: state.game };
        this.#host.requestUpdate();
      },
    };
  }

  hostUpdated(): void {
    const { last } = this.#link.store.state.game;
    if (last && last !== this.#animated) animateField(this.#host.renderRoot);
    this.#animated = last;
  }
}
