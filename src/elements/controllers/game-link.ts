import { ContextEvent, createContext } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Invalid } from '../../core/model/invalid.js';
import { notAccepted } from '../../core/text/messages.js';
import type { Reducer } from '../../game/situation-reducer.js';
import { DEFAULT_SETUP, type Setup } from '../../game/store-state.js';
import { createStore, watch, type Store } from '../../game/store.js';
import type { CommonValues } from '../base/attributes.js';
import { emit } from '../base/events.js';
import { page, PROTOCOL } from '../base/page.js';
import { whileConnected } from './connection.js';

export const gameContext = createContext<Store>(PROTOCOL);

/** The store's setup for an element's attributes. `defaultBases` stand in for an absent `bases`. */
export const setupFrom = (values: CommonValues, defaultBases = DEFAULT_SETUP.opening.bases): Setup => ({
  ...DEFAULT_SETUP,
  opening: {
    ruleset: values.ruleset ?? DEFAULT_SETUP.opening.ruleset,
    bases: values.bases ?? defaultBases,
    outs: values.outs ?? DEFAULT_SETUP.opening.outs,
  },
  seed: values.seed ?? '',
  linkBase: values.linkBase,
});

/** Finds an element's game, and redraws the element when the store that it shows changes. */
export class GameLink implements ReactiveController {
  /** What the element stands on when it has no game; a game's is the one that it provides. */
  readonly own: Store;
  game?: Store;
  /** Shown in place of either, for a recorded play. */
  aside?: Store;

  #host: ReactiveElement;
  #followed = new Map<Store, () => void>();

  constructor(host: ReactiveElement, reducer: Reducer) {
    this.own = createStore(reducer);
    this.#host = host;
    host.addController(this);
    whileConnected(host, (listen) => {
      // A game announces itself when it connects, which may be after its elements did.
      for (const type of ['context-provider', 'DOMContentLoaded']) {
        listen(host.ownerDocument, type, () => host.requestUpdate());
      }
    });
    watch(
      this.own,
      ({ game }) => game,
      () => this.#reportChange(),
    );
  }

  /** Its game's store or else its own, even while it shows a recorded play. */
  get home(): Store {
    return this.game ?? this.own;
  }

  get store(): Store {
    return this.aside ?? this.home;
  }

  /** Looks for the game with this id, or else for one around the element. */
  findGame(id?: string): Invalid | undefined {
    const host = this.#host;
    if (!host.isConnected) return;
    const target = id ? (host.getRootNode() as Document | ShadowRoot).getElementById(id) : host;
    this.game = undefined;
    target?.dispatchEvent(new ContextEvent(gameContext, host, (store) => (this.game = store)));
    const isLost = id && target?.localName !== 'baseball-game' && host.ownerDocument.readyState !== 'loading';
    if (isLost) return notAccepted('for', id, 'the id of a <baseball-game>');
  }

  /** All that an element with no chart needs: it finds its game, and sets up the store that it has without one. */
  join(values: CommonValues): Invalid | undefined {
    const problem = this.findGame(values.for);
    this.own.dispatch({ type: 'set-up', setup: setupFrom(values) });
    return problem;
  }

  hostConnected(): void {
    page.members.set(this.#host, () => this.store);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#follow(this.#host.isConnected ? [this.home, this.store] : []);
  }

  hostDisconnected(): void {
    page.members.delete(this.#host);
    this.#follow([]);
  }

  #follow(stores: Store[]): void {
    for (const [store, leave] of this.#followed) {
      if (stores.includes(store)) continue;
      leave();
      this.#followed.delete(store);
    }
    for (const store of stores) {
      if (!this.#followed.has(store))
        this.#followed.set(
          store,
          store.subscribe(() => this.#host.requestUpdate()),
        );
    }
  }

  /** Taking up the attributes for the first time is no change. */
  #reportChange(): void {
    const { game, revision } = this.own.state;
    const hasBegun = this.#host.hasUpdated || revision > 0 || game.log.length > 0;
    if (hasBegun && !this.game) emit(this.#host, 'change', { state: game });
  }
}
