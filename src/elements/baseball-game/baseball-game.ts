import { ContextProvider } from '@lit/context';
import { html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { checkPlay } from '../../core/check.js';
import { pickDefined, type InputName, type InputValue } from '../../core/inputs.js';
import type { Invalid } from '../../core/invalid.js';
import type { Play, Resolution } from '../../core/play.js';
import { gameContext } from '../../game/context.js';
import { playOf, remember, resolveAt, type Desk } from '../../game/desk.js';
import { openSlot, type SaveSlot } from '../../game/save-slot.js';
import { loadGame, saveGame, type SavedGame } from '../../game/saved-game.js';
import type { GameState } from '../../game/state.js';
import type { Store } from '../../game/store.js';
import { SmallballElement } from '../common/element.js';
import { emit } from '../common/events.js';
import { PresetElement } from '../common/preset-element.js';
import { FLAG } from '../common/spelling.js';
import { gameStyles } from './baseball-game.styles.js';
import { renderControls } from './controls.js';
import { pressShortcut } from './shortcuts.js';

/**
 * Owns a game's state and provides it to the elements inside it, or linked to it by `for`.
 *
 * @tag baseball-game
 * @slot - The game's elements, and anything else.
 * @slot field - With `controls`, what stands beside the plain results: usually the diamond.
 * @csspart controls - The panel that `controls` adds.
 * @csspart scoreboard - The inning and the score.
 * @csspart at-bat - The buttons for plain results.
 */
export class BaseballGame extends PresetElement {
  static override properties: PropertyDeclarations = {
    mode: {},
    controls: FLAG,
    storageKey: { attribute: 'storage-key' },
  };
  static override styles: CSSResultGroup = [PresetElement.styles, gameStyles];

  /** `game`, the default, carries each play forward. `reference` shares one situation and carries nothing. */
  declare mode?: 'game' | 'reference';
  /** Adds the scoreboard, a button for each plain result, and the batter's name and ratings. */
  declare controls?: boolean;
  /**
   * Saves the game in local storage under this key after every change, and restores it on load.
   * @attr storage-key
   */
  declare storageKey?: string;

  #slot?: SaveSlot;
  #slotKey?: string;

  constructor() {
    super();
    new ContextProvider(this, { context: gameContext, initialValue: this.ownStore });
  }

  /** The situation, score, pending play and log. Every change makes a new value. */
  get state(): Readonly<GameState> {
    return this.#ready.state;
  }

  protected get activeDesk(): Desk | undefined {
    return this.ownStore.draft?.desk;
  }

  /** The store, with any attribute set since the last render applied. */
  get #ready(): Store {
    this.configure();
    return this.ownStore;
  }

  /** Records a play if it is complete, and returns what `resolve` made of it. The game fills in the bases, outs and ratings it knows. */
  record(play: Pick<Play, 'chart'> & Partial<Play>): Resolution {
    const store = this.#ready;
    const { bases, outs } = store.state;
    const chart = checkPlay({ bases, outs, ...play });
    if ('status' in chart) return chart;
    // A copy, so that the log does not change with the caller's object.
    const given = JSON.parse(
      JSON.stringify({
        chart: play.chart,
        bases: play.bases,
        outs: play.outs,
        inputs: play.inputs,
        rulings: play.rulings,
      }),
    ) as Play;
    const desk = { store, chart, source: given.chart };
    const known = playOf(desk);
    const full = {
      ...known,
      ...given,
      inputs: { ...known.inputs, ...given.inputs },
      rulings: { ...known.rulings, ...given.rulings },
    };
    const result = resolveAt(desk, full);
    if (result.status === 'done') {
      store.touched = undefined;
      if (full.bases !== bases || full.outs !== outs) store.situate({ bases: full.bases, outs: full.outs });
      if (store.carries) store.append(result, full);
      else store.show({ last: store.entry(result, full) });
      emit(this, 'play', { play: full, result });
    }
    return result;
  }

  /** Takes back the last change, even a reset. */
  undo(): void {
    this.#ready.undo();
  }

  /** Makes again the last change that was taken back. */
  redo(): void {
    this.#ready.redo();
  }

  /** Starts a new game from the attributes. */
  reset(): void {
    this.#ready.reset();
  }

  /** The game in its saved format. */
  toJSON(): SavedGame {
    return saveGame(this.state);
  }

  /** Opens a saved game, or its JSON text. One that cannot be read changes nothing, and is reported and returned. */
  load(json: SavedGame | string): { status: 'ok' } | Invalid {
    const problem = loadGame(this.#ready, json);
    if (problem) this.#warn(problem);
    return problem ?? { status: 'ok' };
  }

  /** @internal */
  override respond(name: InputName, value?: InputValue): void {
    if (this.activeDesk) super.respond(name, value);
    else remember(this.ownStore, name, value);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const follow = () => this.#slot && this.#warn(this.#slot.restore());
    this.listen(window, 'storage', follow);
    this.listen(window, 'pageshow', follow);
    // On the document, so that it also hears the elements that are linked by `for`.
    this.listen(document, 'keydown', (event) => this.#onKey(event as KeyboardEvent), false);
  }

  #onKey(event: KeyboardEvent): void {
    const store = this.ownStore;
    const nearest = event.composedPath().find((node) => node instanceof SmallballElement);
    // While a play is being entered, a digit is meant for it and must not record a hit.
    const stray = store.state.pending && +event.key;
    if (store.carries && nearest?.store === store && !stray) pressShortcut(event, store.members);
  }

  #warn(warning?: Invalid): void {
    this.warning = warning;
    this.requestUpdate();
  }

  /** A game inside another is a game of its own. */
  protected override findGame(): void {}

  protected override changed(lasting: boolean): void {
    if (lasting) this.#warn(this.#slot?.save());
    this.notice = '';
    emit(this, 'change', { state: this.ownStore.state });
  }

  protected override configure(): void {
    const store = this.ownStore;
    const { locked, presets, carries, linkPage } = store;
    super.configure();
    store.carries = this.choice('mode', this.mode, ['game', 'reference']) !== 'reference';
    this.isOn('controls');
    store.locked = this.isOn('readonly') || !!this.problem;
    store.presets = this.presets;
    if (presets && presets !== this.presets) {
      // What the page has just set replaces what the user had entered for it.
      const unchanged = (name: InputName) => presets.inputs[name] === this.presets?.inputs[name];
      store.show({ inputs: pickDefined(store.state.inputs, unchanged) });
    }
    if (locked !== store.locked || carries !== store.carries || linkPage !== store.linkPage) store.refresh();

    const key = this.storageKey || undefined;
    if (key !== this.#slotKey) {
      this.#slotKey = key;
      this.#slot = key ? openSlot(store, key, () => localStorage) : undefined;
      this.#warn(this.#slot?.restore());
    }
  }

  protected content(): unknown {
    const onAtBat = (atBat?: InputValue) => this.record({ chart: 'basic/at-bat', inputs: { atBat } } as Play);
    return html`${
        this.isOn('controls') && !this.frozen
          ? [renderControls(this.ownStore, this, onAtBat), this.renderNotice()]
          : html`<slot name="field"></slot>`
      }<slot></slot>`;
  }
}
