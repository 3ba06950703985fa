import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { describeSituation } from '../../core/bases.js';
import type { Chart } from '../../core/chart.js';
import { withoutDice } from '../../core/inputs.js';
import type { Done } from '../../core/play.js';
import { resolve } from '../../core/resolve.js';
import { exampleOf } from '../../core/rows.js';
import { capitalize } from '../../core/words.js';
import { draftOf, openDraft, type Progress } from '../../game/desk.js';
import type { LogEntry } from '../../game/state.js';
import { button, buttonRow } from '../common/button.js';
import { Diamond } from '../common/diamond.js';
import { diamondStyles } from '../common/diamond.styles.js';
import { FLAG } from '../common/spelling.js';
import { ChartSource } from './chart-source.js';
import { chartStyles } from './chart.styles.js';
import { renderFollowUp } from './follow-up.js';
import { renderForm } from './form.js';
import { printStyles } from './print.styles.js';
import { replay, retry } from './recorded.js';
import { renderResult } from './result.js';
import { renderTables } from './tables.js';
import { shownAt, viewOf, type ChartView } from './view.js';

/**
 * A chart's table, the questions still open, and the result.
 *
 * @csspart card - The whole element.
 * @csspart questions - The dice, ratings, cards and conditions.
 * @csspart dice - The faces of one throw.
 * @csspart roll - The Roll button.
 * @csspart result - The result, a live region.
 * @csspart title - The chart's name and the situation.
 * @csspart tabs - The buttons that choose a chart.
 * @csspart field - A lone chart's diamond.
 * @csspart situation - The diamond's text twin.
 * @csspart line - The scorebook line.
 * @csspart steps - How the result came about.
 * @csspart table - The chart's table.
 * @csspart onward - The tables of the charts that the play went on to.
 * @csspart row - Each row of the table.
 * @csspart chance - A row's chance.
 * @csspart notes - Conditions, keys and rulings under the table.
 * @csspart origin - The label that says where a note or step comes from.
 * @csspart worth - Whether the bunt is worth it.
 * @cssprop --smallball-grass - The field's grass.
 * @cssprop --smallball-dirt - The field's dirt.
 * @cssprop --smallball-runner - The runners.
 */
export abstract class ChartElement extends ChartSource {
  static override properties: PropertyDeclarations = { compact: FLAG, collapsed: FLAG };
  static override styles: CSSResultGroup = [ChartSource.styles, diamondStyles, chartStyles, printStyles];

  /** Folds the table away until the reader opens it. */
  declare compact?: boolean;
  /** Shows only the buttons that choose a chart, until one is chosen. */
  declare collapsed?: boolean;

  #diamond = new Diamond(this);
  #unfolded = false;
  #printed = false;
  #preview?: LogEntry;

  override connectedCallback(): void {
    super.connectedCallback();
    // Tables that only paper shows are drawn when first printed, which does not wait for a render.
    const print = () => {
      this.#printed = true;
      this.requestUpdate();
      this.performUpdate();
    };
    const paper = matchMedia('print');
    this.#printed ||= paper.matches;
    this.listen(paper, 'change', print);
    this.listen(window, 'beforeprint', print);
  }

  #choose(chart: Chart, byKeyboard: boolean): void {
    const { desk } = this;
    const closes = !byKeyboard && this.isOn('collapsed') && chart === desk!.chart && draftOf(desk!);
    this.selected = chart.id;
    if (this.linked) this.closeLink();
    this.configure();
    if (closes) this.store.show({});
    else openDraft(this.desk!);
    this.report({ thrown: {} }, byKeyboard);
  }

  #showRow({ desk, play }: ChartView, row: string): void {
    const { store, chart } = desk;
    const example = exampleOf(chart, { ...play, inputs: withoutDice(play.inputs) }, row);
    this.tell(example ? '' : 'That row cannot come up in this situation.');
    this.#preview = example && store.entry(resolve(example) as Done, example);
    store.touched = desk;
    store.show({ last: this.#preview ?? null });
  }

  #renderRecordBar(): unknown {
    const { recorded, store } = this;
    if (!recorded || this.isOn('readonly')) return nothing;
    return buttonRow([
      store.locked
        ? button('Try it again', () => retry(recorded))
        : button('Back to the record', () => replay(recorded)),
      this.linked && button('Close', () => this.closeLink()),
    ]);
  }

  #renderPlay(view: ChartView, collapsed: boolean): TemplateResult {
    const { desk, status, shown, finished } = view;
    const { store } = desk;
    const formClosed = collapsed && finished && store.carries;
    // What is missing is announced only to someone who pressed Roll; others can see the question.
    const announced = (status.status !== 'needs' || !!draftOf(desk)?.rolling) && status;
    return html`<div class="row play">
      ${store === this.gameStore ? nothing : this.#diamond.render(store, this.frozen)}
      <div class="stack form">
        ${[
          formClosed ? nothing : renderForm(this.frozen ? undefined : this, view),
          renderResult(shown, announced, finished ? '' : 'For example: '),
          finished && renderFollowUp(this, desk, finished, this.isOn('readonly')),
          this.#renderRecordBar(),
          this.renderNotice(),
        ]}
      </div>
    </div>`;
  }

  #renderBody(view: ChartView, collapsed: boolean): unknown[] {
    const compact = this.isOn('compact');
    const folded = compact && !this.#unfolded;
    const fold = () => {
      this.#unfolded = folded;
      this.requestUpdate();
    };
    return [
      this.problem ? nothing : this.#renderPlay(view, collapsed),
      compact ? buttonRow(button('Table and odds', fold, { expanded: !folded })) : nothing,
      folded && !this.#printed
        ? nothing
        : renderTables(view, {
            forPaper: this.#printed && !this.recorded ? this.offered : [],
            folded,
            oddsAllowed: !this.problem,
            onPreview: this.frozen || this.store.carries ? undefined : (row) => this.#showRow(view, row),
          }),
    ];
  }

  #renderTabs(pressed?: Chart): TemplateResult {
    const tab = (chart: Chart) =>
      button(chart.title, ({ detail }) => this.#choose(chart, !detail), {
        pressed: chart === pressed,
        shortcut: this.gameStore?.carries && chart.shortcut,
      });
    return buttonRow(this.offered.map(tab), { part: 'tabs' });
  }

  protected override configure(): void {
    super.configure();
    this.isOn('compact');
    this.isOn('collapsed');
  }

  protected content(): unknown {
    const { desk, store, recorded } = this;
    const collapsed = this.isOn('collapsed') && !recorded;
    if (!desk)
      return collapsed || this.problem ? nothing : html`<p part="card" class="card">${this.whyEmpty()}</p>`;

    const entering = !collapsed || draftOf(desk);
    const open = entering || shownAt(desk);
    const tabbed = recorded
      ? this.linked && this.gameStore?.carries
      : !this.frozen && (collapsed || this.offered[1]);
    const about = [
      recorded && store.locked && 'Recorded play',
      typeof desk.source === 'string' ? capitalize(desk.source.split('/')[0]!) : 'House rule',
      store === this.gameStore && describeSituation(store.state),
    ];
    return html`<div part="card" class=${open ? 'card' : 'stack'}>
      <p part="title" class="row title" ?hidden=${collapsed}>
        <b>${desk.chart.title}</b> <span class="small">${about.filter(Boolean).join(' · ')}</span>
      </p>
      ${tabbed ? this.#renderTabs(entering && !recorded ? desk.chart : undefined) : nothing}
      ${open ? this.#renderBody(viewOf(desk, this.#preview), collapsed) : nothing}
    </div>`;
  }

  protected override report(progress: Progress, moveOn?: boolean): void {
    super.report(progress, moveOn);
    // A form that has just opened, or grown, may lie below the edge of a phone's screen.
    const reveal = () => this.renderRoot.querySelector('.form')?.scrollIntoView({ block: 'nearest' });
    if (this.isOn('collapsed')) void this.updateComplete.then(reveal);
  }

  protected whyEmpty(): string {
    return 'This play is switched off.';
  }
}
