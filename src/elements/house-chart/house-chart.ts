import { html, type PropertyDeclarations } from 'lit';
import type { Chart } from '../../core/chart.js';
import { compileHouseChart } from '../../core/house/compile.js';
import type { HouseChart } from '../../core/house/format.js';
import { readTable } from '../../core/house/table.js';
import type { Invalid } from '../../core/invalid.js';
import { ChartElement } from '../chart/chart-element.js';
import { kebab } from '../common/spelling.js';
import { cellsOf } from './read-table.js';

/**
 * A chart that the page's author wrote, as a table inside the element.
 *
 * @tag house-chart
 * @slot - The author's table. It stays visible when it has a mistake.
 */
export class HouseChartElement extends ChartElement {
  static override properties: PropertyDeclarations = {
    name: {},
    dice: {},
    allowedBases: { attribute: 'allowed-bases' },
    maxOuts: { attribute: 'max-outs' },
    replaces: {},
    source: { attribute: false },
  };

  /** The chart's title; the table's caption when absent. */
  declare name?: string;
  /** `d6`, `2d6`, `3d6`, `d10`, `d20`, `d66`, `d100` or `1-56`; inferred from the rolls when absent. */
  declare dice?: string;
  /**
   * The bases that allow the play, such as `1-- 12-`; any when absent.
   * @attr allowed-bases
   */
  declare allowedBases?: string;
  /**
   * The most outs that allow the play.
   * @attr max-outs
   */
  declare maxOuts?: number | string;
  /** `classic/hit-and-run` makes this chart that play, under the pitcher-card rule. */
  declare replaces?: string;
  /** A chart from `parseChart`, used in place of the table and its attributes. */
  declare source?: HouseChart;

  protected readonly family = undefined;

  #read?: { status: 'ok'; chart: HouseChart } | Invalid;
  #stale = true;
  /** Editors and frameworks may fill in the table after the element has connected. */
  #observer?: MutationObserver;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stale = true;
    this.#observer = new MutationObserver(() => {
      this.#stale = true;
      this.requestUpdate();
    });
    this.#observer.observe(this, { childList: true, subtree: true, characterData: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  protected override willUpdate(changes: Map<PropertyKey, unknown>): void {
    if (changes.size) this.#stale = true;
  }

  /** While the page is being parsed, the table may be only part there. */
  get #incomplete(): boolean {
    return !this.source && document.readyState === 'loading' && !this.nextSibling;
  }

  /** An equal chart is not replaced, so that the play on it stays. */
  #reread(table: HTMLTableElement | null): void {
    const { name = table?.caption?.textContent, dice, allowedBases, maxOuts, replaces } = this;
    const read = table
      ? readTable(cellsOf(table), { name, dice, allowedBases, maxOuts, replaces })
      : undefined;
    if (read?.status === 'invalid') {
      read.message = read.message.replace(read.field, kebab);
      read.field = kebab(read.field);
    }
    if (JSON.stringify(read) !== JSON.stringify(this.#read)) this.#read = read;
    this.#stale = false;
  }

  protected override offer(): Chart[] {
    if (this.#stale && !this.source && !this.#incomplete) this.#reread(this.querySelector('table'));
    const read = this.source ? { status: 'ok' as const, chart: this.source } : this.#read;
    const chart = read?.status === 'ok' ? compileHouseChart(read.chart) : read;
    if (chart && !('status' in chart)) return [chart];
    this.problem ??= chart;
    return [];
  }

  protected override sourceOf(): HouseChart {
    return this.source ?? (this.#read as { chart: HouseChart }).chart;
  }

  protected override whyEmpty(): string {
    return this.querySelector('table') ? super.whyEmpty() : 'Put a table inside this house chart.';
  }

  protected override content(): unknown {
    return this.problem || this.#incomplete ? html`<slot></slot>` : super.content();
  }
}
