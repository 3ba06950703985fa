import { ContextEvent } from '@lit/context';
import { html, LitElement, type CSSResultGroup, type PropertyDeclarations, type PropertyValues } from 'lit';
import { OUTS, type Outs } from '../../core/bases.js';
import { notAccepted, type Invalid } from '../../core/invalid.js';
import { RULESETS, type Ruleset } from '../../core/play.js';
import { seededRandom } from '../../core/random.js';
import { BASES_ACCEPTED, parseBases } from '../../core/spelling.js';
import { plain } from '../../core/words.js';
import { gameContext } from '../../game/context.js';
import type { Position } from '../../game/state.js';
import { Store } from '../../game/store.js';
import { baseStyles } from './element.styles.js';
import { emit } from './events.js';
import { FLAG, matchValue, unquote } from './spelling.js';

/**
 * What every element does: it reads its attributes, reports bad ones, and shows its game's store or else its own.
 *
 * @fires {CustomEvent<ChangeDetail>} smallball-change - The state changed. It fires on the game, or on an element that stands alone.
 * @fires {CustomEvent<ErrorDetail>} smallball-error - An attribute, a link or a saved game could not be used.
 * @csspart error - The message about a bad attribute, link or saved game.
 * @cssprop --smallball-accent - The main button, chosen buttons and the marked row.
 * @cssprop --smallball-on-accent - Text on the accent.
 * @cssprop --smallball-background - Behind the card; clear by default.
 * @cssprop --smallball-border - Rules and borders.
 * @cssprop --smallball-radius - The rounding of corners.
 * @cssprop --smallball-out - Outs and errors.
 */
export abstract class SmallballElement extends LitElement {
  static override properties: PropertyDeclarations = {
    ruleset: {},
    bases: {},
    outs: {},
    seed: {},
    for: {},
    readonly: FLAG,
  };
  static override styles: CSSResultGroup = baseStyles;

  /** The game: `payoff`, the default, or `classic`. In a game, the game's applies. */
  declare ruleset?: Ruleset;
  /** The occupied bases to start from, such as `1-3`, `first and third` or `loaded`. In a game, the game's apply. */
  declare bases?: string;
  /** The outs to start from, 0 to 2. In a game, the game's apply. */
  declare outs?: Outs | `${Outs}`;
  /** Makes the dice repeatable. In a game, the game's applies. */
  declare seed?: string | number;
  /** The id of the game to join, when the element is not inside it. */
  declare for?: string;
  /** Makes the element a picture; on a game, all of its elements. */
  declare readonly?: boolean;

  protected readonly ownStore = new Store();
  protected gameStore?: Store;
  /** Shown in place of either, for a recorded play. */
  protected asideStore?: Store;
  /** A bad attribute, which takes the controls away. */
  protected problem?: Invalid;
  /** Reported like a problem, but the element goes on working. */
  protected warning?: Invalid;

  #joined?: Store;
  #seed?: string;
  #started = false;
  #reported: string | null = null;
  #connection?: AbortController;

  /** What `part="error"` says, or `null`. */
  get error(): string | null {
    return (this.problem ?? this.warning)?.message ?? null;
  }

  /** @internal */
  get store(): Store {
    return this.asideStore ?? this.homeStore;
  }

  /** Its game's store or else its own, even while it shows a recorded play. */
  protected get homeStore(): Store {
    return this.gameStore ?? this.ownStore;
  }

  /** @internal */
  get frozen(): boolean {
    return !!this.problem || this.store.locked || this.isOn('readonly');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    // A game announces itself when it connects, which may be after its elements did.
    for (const type of ['context-provider', 'DOMContentLoaded'])
      this.listen(document, type, () => this.requestUpdate());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.join();
  }

  /** Listens for as long as the element is in the page. */
  protected listen(
    target: EventTarget,
    type: string,
    listener: (event: Event) => void,
    capture = true,
  ): void {
    target.addEventListener(type, listener, { capture, signal: this.#connection!.signal });
  }

  protected reject(name: string, value: unknown, accepted: string | readonly unknown[]): undefined {
    this.problem ??= notAccepted(name, value, accepted);
  }

  protected choice<T>(name: string, given: unknown, values: readonly T[]): T | undefined {
    return given == null ? undefined : (matchValue(values, given) ?? this.reject(name, given, values));
  }

  /** Frameworks may set a boolean property to the text of its attribute. */
  protected isOn(name: (string & keyof this) | 'readonly'): boolean {
    return !!this.choice(name, this[name], [true, false]);
  }

  protected findGame(): void {
    const id = this.for && unquote(this.for).replace(/[#\s]/g, '');
    const target = id ? (this.getRootNode() as Document).getElementById?.(id) : this;
    this.gameStore = undefined;
    target?.dispatchEvent(new ContextEvent(gameContext, this, (store) => (this.gameStore = store)));
    if (id && target?.localName !== 'baseball-game' && document.readyState !== 'loading') {
      this.reject('for', this.for, 'the id of a <baseball-game>');
    }
  }

  /** Makes this a member of its home store, and of no other. */
  protected join(): void {
    const left = this.#joined;
    const store = this.isConnected ? this.homeStore : undefined;
    if (left === store) return;
    left?.members.delete(this);
    store?.members.add(this);
    // The dice roller and the other charts depend on which charts are there.
    if ('desk' in this) for (const changed of [left, store]) changed?.refresh();
    this.#joined = store;
  }

  /** Applies the attributes that have changed. It may be called any number of times. */
  protected configure(): void {
    const { ownStore: store, bases, seed } = this;
    this.problem = undefined;
    this.isOn('readonly');
    const given = {
      ruleset: this.choice('ruleset', this.ruleset, RULESETS),
      bases:
        bases == null ? undefined : (parseBases(`${bases}`) ?? this.reject('bases', bases, BASES_ACCEPTED)),
      outs: this.choice('outs', this.outs, OUTS),
    };
    const changed = Object.entries(given).filter(
      ([name, value]) => value != null && value !== store.opening[name as 'outs'],
    );
    const change: Partial<Position> = Object.fromEntries(changed);
    const { ruleset, ...situation } = change;
    Object.assign(store.opening, change);
    if (!this.#started) store.show(change);
    else {
      if (ruleset) store.commit({ ruleset });
      if (Object.keys(situation)[0]) store.situate(situation);
    }
    this.#started = true;
    store.onChange ??= (lasting) => this.changed(lasting);

    const seedText = seed == null ? '' : plain(`${seed}`);
    if (seedText !== this.#seed) store.random = seedText ? seededRandom(seedText) : Math.random;
    this.#seed = seedText;
    if (this.isConnected) this.findGame();
  }

  protected changed(_lasting: boolean): void {
    if (this.hasUpdated && !this.gameStore) emit(this, 'change', { state: this.ownStore.state });
  }

  protected override update(changes: PropertyValues): void {
    const root = this.shadowRoot!;
    const hadFocus = root.activeElement;
    this.configure();
    this.join();
    super.update(changes);
    // A control that has done its job may be gone, and the keyboard must not lose its place.
    if (hadFocus && !root.activeElement?.matches(':enabled,summary,a,[tabindex]')) {
      (root.querySelector<HTMLElement>('[tabindex]') ?? root.querySelector('button'))?.focus({
        preventScroll: true,
      });
    }
    const { error } = this;
    if (error !== this.#reported && (this.#reported = error)) {
      emit(this, 'error', { field: (this.problem ?? this.warning)!.field, message: error });
    }
  }

  protected abstract content(): unknown;

  protected override render(): unknown {
    const content = this.content();
    return html`${this.error && html`<p part="error" class="error" role="alert">${this.error}</p>`}${content}`;
  }
}
