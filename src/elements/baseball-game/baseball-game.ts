import { ContextProvider } from '@lit/context';
import { html, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import type { InputName, Inputs, InputValue } from '../../core/model/inputs.js';
import type { Invalid } from '../../core/model/invalid.js';
import type { Play, Resolution } from '../../core/model/play.js';
import type { Rulings } from '../../core/model/rulings.js';
import { copyJson, isSameJson } from '../../core/model/values.js';
import type { Action } from '../../game/actions.js';
import { reduceGame } from '../../game/game-reducer.js';
import { completePlay } from '../../game/record.js';
import { loadGame, saveGame, type SavedGame } from '../../game/saved-game.js';
import type { GameState } from '../../game/state.js';
import { watch } from '../../game/store.js';
import { COMMON, flag, FLAG, LINKING, oneOf, readAttributes } from '../base/attributes.js';
import { SmallballElement } from '../base/element.js';
import { emit } from '../base/events.js';
import { PRESET_ATTRIBUTES } from '../base/presets.js';
import { tableAt, type Table } from '../base/table.js';
import { Entering } from '../controllers/entering.js';
import { gameContext, setupFrom } from '../controllers/game-link.js';
import { Notices } from '../controllers/notices.js';
import { PresetAttributes } from '../controllers/presets.js';
import { Saving } from '../controllers/saving.js';
import { provideShortcuts } from '../controllers/shortcuts.js';
import { baseStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { noticeView } from '../views/notice.js';
import type { Respondent } from '../views/question.js';
import { gameStyles } from './baseball-game.styles.js';
import { controlsView } from './controls.js';

const ATTRIBUTES = {
  ...COMMON,
  ...LINKING,
  mode: oneOf(['game', 'reference']),
  controls: flag,
  askRatings: flag,
};

/**
 * Owns a game's state and provides it to the elements inside it, or linked to it by `for`.
 *
 * @tag baseball-game
 * @fires {CustomEvent<PlayDetail>} smallball-play - The user finished a play here.
 * @fires {CustomEvent<RollDetail>} smallball-roll - Dice were thrown here.
 * @slot - The game's elements, and anything else.
 * @slot field - With `controls`, what stands beside the plain results: usually the diamond.
 * @csspart notice - A passing message, such as "Copied" or why a die was not accepted.
 * @csspart button - Each button.
 * @csspart controls - The panel that `controls` adds.
 * @csspart scoreboard - The inning and the score.
 * @csspart at-bat - The buttons for plain results.
 */
export class BaseballGame extends SmallballElement {
  static override properties: PropertyDeclarations = {
    linkBase: { attribute: 'link-base' },
    inputs: { attribute: false },
    rulings: { attribute: false },
    mode: {},
    controls: FLAG,
    askRatings: { converter: FLAG.converter, attribute: 'ask-ratings' },
    storageKey: { attribute: 'storage-key' },
  };
  static override styles: CSSResultGroup = [baseStyles, formStyles, gameStyles];
  /** @internal */
  static override reducer = reduceGame;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...PRESET_ATTRIBUTES.keys()];
  }

  /**
   * The page that play links point at; by default the game's, or else this page.
   * @attr link-base
   */
  declare linkBase?: string;
  /** Ratings, cards and conditions. They override the attributes, and a chart's override its game's. */
  declare inputs?: Inputs;
  /** Rulings. They override the attributes, and a chart's override its game's. */
  declare rulings?: Partial<Rulings>;
  /** `game`, the default, carries each play forward. `reference` shares one situation and carries nothing. */
  declare mode?: 'game' | 'reference';
  /** Adds the scoreboard, a button for each plain result, and the batter's name and ratings. */
  declare controls?: boolean;
  /**
   * Asks for each rating and card that nobody has given, in place of taking a sample value. A game always asks.
   * @attr ask-ratings
   */
  declare askRatings?: boolean;
  /**
   * Saves the game in local storage under this key after every change, and restores it on load.
   * @attr storage-key
   */
  declare storageKey?: string;

  #store = this.link.own;
  #presets = new PresetAttributes(this);
  #saving = new Saving(this, this.#store, this.errors);
  #notices = new Notices(this);
  #entering = new Entering(this, () => this.#pendingTable);
  #hasControls = false;
  #foreseen?: GameState;

  constructor() {
    super();
    new ContextProvider(this, { context: gameContext, initialValue: this.#store });
    provideShortcuts(this.#store);
    watch(
      this.#store,
      ({ game }) => game,
      () => this.#notices.tell(),
    );
  }

  /** The situation, score, pending play and log. It is frozen throughout, and every change makes a new value. */
  get state(): Readonly<GameState> {
    // Attributes set since the last render show here at once, and take effect with the next.
    const { game } = this.#saving.foresee(this.storageKey || undefined, this.#read().setUp);
    if (game === this.#store.state.game) return game;
    if (!this.#foreseen || !isSameJson(game, this.#foreseen)) this.#foreseen = game;
    return this.#foreseen;
  }

  get #pendingTable(): Table | undefined {
    return tableAt(this.#store, this.#store.state.draft?.owner);
  }

  /** Records a play if it is complete, and returns what `resolve` made of it. The game fills in the bases, outs and ratings it knows. */
  record(play: Pick<Play, 'chart'> & Partial<Play>): Resolution {
    this.#takeUpAttributes();
    const { play: complete, result, call } = completePlay(this.#store.state, play);
    if (complete && result.status === 'done') {
      const finished = { play: complete, result };
      this.#store.dispatch({ type: 'record', finished: copyJson({ ...finished, call }) });
      emit(this, 'play', finished);
    }
    return result;
  }

  /** Takes back the last change, even a reset. */
  undo(): void {
    this.#act({ type: 'undo' });
  }

  /** Makes again the last change that was taken back. */
  redo(): void {
    this.#act({ type: 'redo' });
  }

  /** Starts a new game from the attributes, and the seed's dice from their first throw. */
  reset(): void {
    this.#act({ type: 'reset' });
  }

  /** A copy of the game in its saved format. */
  toJSON(): SavedGame {
    return copyJson(saveGame(this.state));
  }

  /** Opens a saved game, or its JSON text. One that cannot be read changes nothing, and is reported and returned. */
  load(json: SavedGame | string): { status: 'ok' } | Invalid {
    this.#takeUpAttributes();
    const problem = loadGame(this.#store, json);
    if (problem) this.#saving.warnUntilChange(problem);
    return problem ?? { status: 'ok' };
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.#presets.attributeChanged(name, value);
  }

  #read(): { setUp: Action; problem?: Invalid; hasControls: boolean } {
    const { values, problems } = readAttributes(this, ATTRIBUTES);
    const presets = this.#presets.read();
    const problem = problems[0] ?? presets.problems[0];
    const setup = {
      ...setupFrom(values),
      carries: values.mode !== 'reference',
      locked: values.readonly === true || problem !== undefined,
      presets: presets.values,
      asksRatings: values.askRatings,
    };
    return { setUp: { type: 'set-up', setup }, problem, hasControls: values.controls ?? false };
  }

  #takeUpAttributes(): void {
    const { setUp, problem, hasControls } = this.#read();
    this.errors.problem = problem;
    this.#hasControls = hasControls;
    this.#foreseen = undefined;
    this.#saving.keep(this.storageKey || undefined, setUp);
  }

  #act(action: Action): void {
    this.#takeUpAttributes();
    this.#store.dispatch(action);
  }

  /** A rating goes to the play being entered, if there is one, which may finish it. */
  #rate(name: InputName, value?: InputValue): void {
    if (this.#pendingTable) this.#entering.respond(name, value);
    else this.#store.dispatch({ type: 'remember', name, value });
  }

  /** A game inside another is a game of its own, so it looks for none. */
  protected override willUpdate(): void {
    this.#takeUpAttributes();
  }

  #controls(): unknown[] {
    const { state, dispatch } = this.#store;
    const form: Respondent = {
      respond: (name, value) => this.#rate(name, value),
      tell: (message) => this.#notices.tell(message),
    };
    const onAtBat = (atBat: Inputs['atBat']) => this.record({ chart: 'basic/at-bat', inputs: { atBat } });
    return [controlsView({ state, dispatch, form, onAtBat }), noticeView(this.#notices.current)];
  }

  protected override render(): unknown {
    const panel = this.#hasControls && !this.isFrozen ? this.#controls() : html`<slot name="field"></slot>`;
    return super.render(html`${panel}<slot></slot>`);
  }
}
