import type { PropertyDeclarations } from 'lit';
import { CHARTS } from '../../core/catalogue.js';
import type { Chart } from '../../core/chart.js';
import { checkPlay } from '../../core/check.js';
import type { Invalid } from '../../core/invalid.js';
import type { Play } from '../../core/play.js';
import { resolveAt, type Desk } from '../../game/desk.js';
import { PresetElement } from '../common/preset-element.js';
import { linkReaders, routeLink, type LinkReader } from './play-links.js';
import { openRecord, type Recorded } from './recorded.js';

/** Decides which chart an element plays: one of those it offers, or a recorded play's. */
export abstract class ChartSource extends PresetElement implements LinkReader {
  static override properties: PropertyDeclarations = { chart: {}, play: {} };

  /** Shows only the chart with this id, such as `payoff/bunt-for-hit`. */
  declare chart?: string;
  /** Shows this recorded play, as `encodePlay` wrote it. */
  declare play?: string;

  /** @internal */
  desk?: Desk;
  protected abstract readonly family: Chart['family'];
  protected offered: Chart[] = [];
  protected selected?: string;
  protected recorded?: Recorded;
  /** The play in the page's address, when it has come to this chart. */
  protected linked?: string;

  #lastBeforeLink?: unknown;
  #opened?: [text: string | undefined, record: Recorded | Invalid | undefined];

  protected get activeDesk(): Desk | undefined {
    return this.desk;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    linkReaders.add(this);
    this.listen(window, 'hashchange', routeLink);
    void routeLink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    linkReaders.delete(this);
  }

  /** @internal */
  fitFor(play: Play): number {
    this.configure();
    const { id, family, title } = checkPlay(play) as Chart;
    const offers = this.offered.some((chart) => chart.id === id && chart.title === title);
    return +(family === this.family) + +offers + (this.play ? 0 : 0.5);
  }

  /** @internal */
  openLink(text?: string): void {
    if (text === this.linked) return;
    this.linked = text;
    this.#lastBeforeLink = this.gameStore?.state.last;
    this.requestUpdate();
    if (text) void this.updateComplete.then(() => this.scrollIntoView());
  }

  protected closeLink(): void {
    history.replaceState(history.state, '', location.href.split('#')[0]);
    this.openLink();
  }

  protected offer(): Chart[] {
    const { state, members } = this.homeStore;
    const family: Chart[] = CHARTS.filter((chart) => chart.family === this.family);
    const ids = family.map(({ id }) => id);
    const only = this.choice('chart', this.chart, ids);
    const replaced = [...members].map(
      ({ desk }) => typeof desk?.source === 'object' && desk.store.members === members && desk.chart.id,
    );
    return family.filter(({ id }) =>
      only ? id === only : id.startsWith(state.ruleset) && !replaced.includes(id),
    );
  }

  protected sourceOf(chart: Chart): Play['chart'] {
    return chart.id as Play['chart'];
  }

  protected override configure(): void {
    super.configure();
    const store = this.homeStore;
    this.offered = this.offer().filter(({ id }) => !(store.state.without as string[]).includes(id));

    const listed = this.offered.flatMap((chart) => chart.specs?.fielder?.values ?? []);
    if (listed[0]) this.choice('fielder', this.presets?.inputs.fielder, [...new Set(listed)]);

    // A replay gives way when the game goes on.
    const { last } = store.state;
    if (this.linked && store.carries && last && last !== this.#lastBeforeLink) this.closeLink();
    const text = this.linked ?? (this.play || undefined);
    if (text !== this.#opened?.[0]) this.#opened = [text, text ? openRecord(text) : undefined];
    const record = this.#opened?.[1];
    const failed = record && 'status' in record;
    this.recorded = failed ? undefined : record;
    this.warning = failed ? record : undefined;
    if (!this.linked) this.problem ??= this.warning;
    this.asideStore = this.recorded?.desk.store;
    if (this.recorded) {
      this.desk = this.recorded.desk;
      this.desk.store.random = store.random;
      this.desk.store.members.add(this);
    } else this.#seat(this.offered.find(({ id }) => id === this.selected) ?? this.offered[0]);
  }

  /** A new desk, when anything that it stands on has changed, drops the play that was pending at the old one. */
  #seat(chart?: Chart): void {
    const { store, presets, desk: old } = this;
    if (old?.chart === chart && (!old || (old.store === store && old.presets === presets))) return;
    const desk = (this.desk = chart && { store, chart, source: this.sourceOf(chart), presets });
    if (old && old.store.draft?.desk === old) old.store.show({});
    if (old && store.touched === old) store.touched = desk;
    if (
      desk &&
      !this.gameStore &&
      this.bases == null &&
      old?.chart !== chart &&
      (!old || resolveAt(desk).status === 'refused')
    ) {
      store.situate({ bases: chart.example });
    }
    store.refresh();
  }
}
