import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Chart } from '../../core/model/chart.js';
import type { Inputs } from '../../core/model/inputs.js';
import type { Invalid } from '../../core/model/invalid.js';
import type { Ruleset } from '../../core/model/play.js';
import type { Rulings } from '../../core/model/rulings.js';
import { notAccepted } from '../../core/text/messages.js';
import { draftOf, shownAt } from '../../game/desk.js';
import { reduceAlone } from '../../game/reducer.js';
import type { StoreState } from '../../game/store-state.js';
import { builtInOffers, ChartChoice, type Offer } from '../controllers/chart-choice.js';
import { Crowd } from '../controllers/crowd.js';
import { Diamond } from '../controllers/diamond.js';
import { Entering } from '../controllers/entering.js';
import { Folds } from '../controllers/folds.js';
import { setupFrom } from '../controllers/game-link.js';
import { PlayLinks } from '../controllers/play-links.js';
import { PresetAttributes } from '../controllers/presets.js';
import { Printing } from '../controllers/printing.js';
import type { Replay } from '../controllers/replay.js';
import { Seating } from '../controllers/seating.js';
import { Sharing } from '../controllers/sharing.js';
import { baseStyles } from '../styles/base.js';
import { cardStyles } from '../styles/card.js';
import { diamondStyles } from '../styles/diamond.js';
import { entryStyles } from '../styles/entry.js';
import { tableStyles } from '../styles/table.js';
import { showsTable, type CardData } from '../views/chart/card-data.js';
import { cardView } from '../views/chart/card.js';
import { sceneOf } from '../views/chart/scene.js';
import {
  COMMON,
  flag,
  FLAG,
  LINKING,
  oneOf,
  readAttributes,
  type Read,
  type ValuesOf,
} from './attributes.js';
import { SmallballElement } from './element.js';
import { PRESET_ATTRIBUTES } from './presets.js';
import type { Table } from './table.js';

const CHART_ATTRIBUTES = { ...COMMON, ...LINKING, compact: flag, collapsed: flag, askRatings: flag };

/** A preset fielder must be one that at least one of the charts lists. */
function checkFielder(offers: readonly Offer[], { fielder }: Inputs): Invalid | undefined {
  const listed = new Set(offers.flatMap(({ chart }) => chart.specs?.fielder?.values ?? []));
  if (fielder !== undefined && listed.size > 0 && !listed.has(fielder))
    return notAccepted('fielder', fielder, [...listed]);
}

/**
 * A chart's table, the questions still open, and the result.
 *
 * @fires {CustomEvent<PlayDetail>} smallball-play - The user finished a play here.
 * @fires {CustomEvent<RollDetail>} smallball-roll - Dice were thrown here.
 * @csspart notice - A passing message, such as "Copied" or why a die was not accepted.
 * @csspart button - Each button.
 * @csspart card - The whole element.
 * @csspart questions - The dice, ratings, cards and conditions.
 * @csspart dice - The faces of one throw.
 * @csspart roll - The Roll button.
 * @csspart result - The result, a live region.
 * @csspart title - The chart's name, as a heading, and its game.
 * @csspart tabs - The buttons that choose a chart.
 * @csspart field - A lone chart's diamond.
 * @csspart situation - The diamond's text twin.
 * @csspart line - The scorebook line.
 * @csspart steps - How the result came about, under Rules.
 * @csspart table - The chart's table.
 * @csspart onward - The tables of the charts that the play went on to.
 * @csspart row - Each row of the table.
 * @csspart chance - The chance that the play ends on a row.
 * @csspart notes - Conditions, keys and rulings, under Rules.
 * @csspart origin - The label that says where a note or step comes from.
 * @csspart worth - Whether the bunt is worth it: its fold, and the figures behind that.
 * @cssprop --smallball-grass - The field's grass.
 * @cssprop --smallball-dirt - The field's dirt.
 * @cssprop --smallball-runner - The runners.
 */
export abstract class ChartElement extends SmallballElement {
  static override properties: PropertyDeclarations = {
    linkBase: { attribute: 'link-base' },
    inputs: { attribute: false },
    rulings: { attribute: false },
    chart: {},
    play: {},
    compact: FLAG,
    collapsed: FLAG,
    askRatings: { converter: FLAG.converter, attribute: 'ask-ratings' },
  };
  static override styles: CSSResultGroup = [baseStyles, diamondStyles, entryStyles, cardStyles, tableStyles];
  /** @internal */
  static override reducer = reduceAlone;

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
  /** Shows only the chart with this id, such as `payoff/bunt-for-hit`. */
  declare chart?: string;
  /** Shows this recorded play, as `encodePlay` wrote it. */
  declare play?: string;
  /** Folds the table away until the reader opens it. */
  declare compact?: boolean;
  /** Shows only the buttons that choose a chart, until one is chosen. */
  declare collapsed?: boolean;
  /**
   * Asks for each rating and card that nobody has given, in place of taking a sample value. A game always asks.
   * @attr ask-ratings
   */
  declare askRatings?: boolean;

  #presets = new PresetAttributes(this);
  #choice = new ChartChoice();
  #seating = new Seating(this);
  #links = new PlayLinks(this, this.link, this.#choice, () => this.family);
  #sharing = new Sharing(this, this.link);
  #entering = new Entering(this, () => this.#table);
  #diamond = new Diamond(this, this.link);
  #printing = new Printing(this, () => this.performUpdate());
  #values: ValuesOf<typeof CHART_ATTRIBUTES> = {};
  #replay?: Replay;
  #folds = new Folds(this);
  #crowd = new Crowd(this);

  /**
   * The built-in charts that the element can show.
   * @internal
   */
  protected abstract readonly family: readonly Chart[];

  get #table(): Table | undefined {
    return this.#replay?.table ?? this.#seating.table;
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.#presets.attributeChanged(name, value);
  }

  /** @internal */
  protected offer(state: StoreState, ruleset: Ruleset): Read<Offer[]> {
    const chart = oneOf(this.family.map(({ id }) => id));
    const { values, problems } = readAttributes(this, { chart });
    return { values: builtInOffers(this.family, state, ruleset, values.chart), problems };
  }

  /** @internal */
  protected whyEmpty(): string {
    return 'This play is switched off.';
  }

  protected override willUpdate(): void {
    const { link, errors } = this;
    const { values, problems } = readAttributes(this, CHART_ATTRIBUTES);
    const presets = this.#presets.read();
    const lost = link.findGame(values.for);
    const offers = this.offer(
      link.home.state,
      link.game?.state.game.ruleset ?? setupFrom(values).opening.ruleset,
    );
    const recorded = this.#links.read();
    const badRecord = recorded && 'status' in recorded ? recorded : undefined;
    this.#values = values;
    this.#sharing.linkBase = values.linkBase;
    this.#choice.offers = offers.values;
    this.#replay = recorded && !('status' in recorded) ? recorded : undefined;
    link.aside = this.#replay?.store;

    // A bad link in the address is the reader's, and leaves the chart working; a bad `play` is the page's.
    const { linked } = this.#links;
    errors.warn(linked ? badRecord : undefined);
    errors.problem =
      [...problems, ...presets.problems, ...offers.problems][0] ??
      lost ??
      checkFielder(offers.values, presets.values.inputs) ??
      (linked ? undefined : badRecord);

    link.own.dispatch({
      type: 'set-up',
      setup: setupFrom(values, this.#choice.defaultBases(link.own.state)),
    });
    const { setup } = link.home.state;
    this.#replay?.follow(setup.seed, { ...setup.presets.rulings, ...presets.values.rulings });
    const { current } = this.#choice;
    if (!current || this.#replay) this.#seating.leave();
    else
      this.#seating.sit(link.home, current.chart, {
        source: current.source,
        presets: presets.values,
        frozen: this.isFrozen,
        usesSamples: !values.askRatings,
      });
  }

  #choose(chart: Chart, byKeyboard: boolean): void {
    const table = this.#table;
    const isOpen = table?.chart === chart && draftOf(table);
    const closes = this.#values.collapsed && isOpen && !byKeyboard;
    this.#choice.wanted = chart.id;
    this.#links.close();
    this.requestUpdate();
    this.performUpdate();
    if (closes) this.link.store.dispatch({ type: 'dismiss' });
    else this.#entering.begin({}, byKeyboard ? 'focus' : undefined);
    // A card that has just opened may lie below the edge of a phone's screen.
    if (this.#values.collapsed) this.#entering.reveal('.stage');
  }

  #card(table: Table): TemplateResult {
    const { link, isFrozen } = this;
    const { compact = false, collapsed = false, readonly = false } = this.#values;
    const replay = this.#replay;
    const offered = this.#choice.offers.map(({ chart }) => chart);
    const isInGame = link.game?.state.setup.carries ?? false;
    const hasProblem = this.errors.problem !== undefined;
    const isCollapsed = collapsed && !replay;
    const isOpen = !isCollapsed || draftOf(table) !== undefined || shownAt(table) !== undefined;
    const isPrinted = this.#printing.hasBegun;
    const isUnfolded = showsTable({ isCompact: compact, folds: this.#folds });
    const hasTable = isOpen && (isPrinted || (isUnfolded && !this.#crowd.isWaiting));
    const card: CardData = {
      scene: sceneOf(this, table, { hasTable }),
      hasTable,
      offered,
      form: isFrozen ? undefined : this.#entering,
      diamond: table.store === link.game ? undefined : this.#diamond.view(isFrozen),
      replay,
      folds: this.#folds,
      sharing: readonly || hasProblem || link.game?.state.setup.locked ? undefined : this.#sharing,
      hasTabs: replay
        ? isInGame && Boolean(this.#links.linked)
        : !isFrozen && (collapsed || offered.length > 1),
      hasShortcuts: isInGame,
      isCollapsed,
      isOpen,
      isWaiting: this.#crowd.isWaiting,
      isCompact: compact,
      isPrinted,
      dispatch: table.store.dispatch,
      choose: (chart, byKeyboard) => this.#choose(chart, byKeyboard),
      closeLink: this.#links.linked ? () => this.#links.close() : undefined,
    };
    return cardView(card, hasProblem);
  }

  protected override render(instead?: unknown): unknown {
    const table = this.#table;
    if (instead || table) return super.render(instead ?? (table && this.#card(table)));
    const isSilent = this.#values.collapsed || this.errors.problem;
    return super.render(isSilent ? nothing : html`<p part="card" class="card">${this.whyEmpty()}</p>`);
  }
}
