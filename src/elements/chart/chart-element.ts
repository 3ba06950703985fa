import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { describeSituation } from '../../core/bases.js';
import { findChart } from '../../core/catalogue.js';
import type { Chart } from '../../core/chart.js';
import { INPUTS, isDie, withoutDice, type InputName } from '../../core/inputs.js';
import type { Done, Play, Resolution } from '../../core/play.js';
import { resolve } from '../../core/resolve.js';
import { exampleOf, rowChances } from '../../core/rows.js';
import { specOf, trace } from '../../core/turn.js';
import { capitalize } from '../../core/words.js';
import { draftOf, openDraft, playOf, resolveAt, type Desk, type Progress } from '../../game/desk.js';
import type { LogEntry } from '../../game/state.js';
import { button } from '../common/button.js';
import { Diamond } from '../common/diamond.js';
import { diamondStyles } from '../common/diamond.styles.js';
import { renderThrown } from '../common/faces.js';
import { renderQuestion } from '../common/question.js';
import { FLAG } from '../common/spelling.js';
import { ChartSource } from './chart-source.js';
import { chartStyles } from './chart.styles.js';
import { routeLink } from './play-links.js';
import { printStyles } from './print.styles.js';
import { replay, retry } from './recorded.js';
import { renderResult, resultAsText } from './result.js';
import { renderSteps, renderTable } from './table.js';
import { renderWorth } from './worth.js';

type Finished = Extract<LogEntry, { type: 'play' }>;

const hasDice = (chart: Chart) => chart.inputs.some(isDie);

/**
 * A chart's table, the questions still open, and the result.
 *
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
  #preview?: LogEntry;

  /** The play just made or previewed on this chart. */
  #shown(desk: Desk): Finished | undefined {
    const { touched, state } = desk.store;
    return touched === desk && state.last?.play?.chart === desk.source ? (state.last as Finished) : undefined;
  }

  #choose(chart: Chart, moveOn: boolean): void {
    const { desk } = this;
    if (this.isOn('collapsed') && chart === desk!.chart && draftOf(desk!) && !moveOn)
      return this.store.show({});
    this.selected = chart.id;
    this.configure();
    this.#reopen({});
    this.report({ thrown: {} }, moveOn);
  }

  #reopen(typed: Play['inputs']): void {
    this.store.show({ pending: openDraft(this.desk!, { ...typed }) });
  }

  #showRow(desk: Desk, row: string): void {
    const { store, chart } = desk;
    const play = playOf(desk);
    const example = exampleOf(chart, { ...play, inputs: withoutDice(play.inputs) }, row);
    this.tell(example ? '' : 'That row cannot come up in this situation.');
    store.touched = desk;
    this.#preview = example && store.entry(resolve(example) as Done, example);
    store.show({ last: this.#preview ?? null });
  }

  #renderQuestions(desk: Desk, play: Play, status: Resolution, finished?: Finished): TemplateResult {
    const { chart, store } = desk;
    const ask = (name: InputName) =>
      renderQuestion(this.frozen ? undefined : this, name, specOf(chart, name), play.inputs![name]);
    const { inputs, missing } = trace(chart, play);
    const read = Object.keys(inputs) as InputName[];
    if (this.frozen)
      return html`<div part="questions" class="row questions">
        ${read.filter((name) => play.inputs![name] || specOf(chart, name).kind !== 'condition').map(ask)}
      </div>`;

    const conditions = chart.inputs.filter((name) => INPUTS[name].kind === 'condition');
    const asked = [...new Set([...conditions, ...read, ...(missing ? [missing] : [])])];
    const more = chart.inputs.filter((name) => !asked.includes(name) && /die|rating/.test(INPUTS[name].kind));
    const allowed = status.status !== 'refused';
    const complete = status.status === 'done' && !finished;
    const draft = draftOf(desk);
    return html`<div part="questions" class="stack controls">
      <div class="row questions">${asked.map(ask)}</div>
      <div class="row">
        ${allowed && (hasDice(chart) || complete) ? this.rollButton(hasDice(chart) && !(complete && draft) ? 'Roll' : 'Resolve', store.carries && store.touched === desk && 'r') : nothing}
        ${Object.keys(draft?.typed ?? {})[0] && button('Clear', () => this.#reopen({}))}
        <details class="small" ?hidden=${!allowed || !more[0]}>
          <summary>More dice and ratings</summary>
          <div class="row questions">${more.map(ask)}</div>
        </details>
      </div>
    </div>`;
  }

  #renderFollowUp({ play, result }: Finished): TemplateResult {
    const { store } = this;
    const correct = () => {
      store.undo();
      this.#reopen(play.inputs);
    };
    const copyLink = () => {
      const link = this.linkTo(play);
      return link ? this.copy(link) : this.tell('This chart is too long for a link.');
    };
    return html`<details part="steps" class="small controls" ?open=${!store.carries}>
        <summary>Steps</summary>
        <ol>
          ${renderSteps(result.steps)}
        </ol>
      </details>
      <div class="row small controls">
        ${
          this.isOn('readonly')
            ? nothing
            : [
                store.carries && !this.frozen
                  ? [renderThrown(this.desk!.chart, play.inputs), button('Correct', correct)]
                  : nothing,
                button('Copy link', copyLink),
                button('Copy text', () => this.copy(resultAsText(play, result))),
              ]
        }
      </div>`;
  }

  #renderRecordBar(): unknown {
    const { recorded } = this;
    const close = () => {
      history.replaceState(history.state, '', location.href.split('#')[0]);
      void routeLink();
    };
    return recorded && !this.isOn('readonly')
      ? html`<div class="row small controls">
          ${this.store.locked ? button('Try it again', () => retry(recorded)) : button('Back to the record', () => replay(recorded))}
          ${this.linked && button('Close', close)}
        </div>`
      : nothing;
  }

  #renderPlay(desk: Desk, folded: boolean): TemplateResult {
    const { chart, store } = desk;

    const play = playOf(desk);
    const status = resolveAt(desk, play);
    const shown = this.#shown(desk);
    const finished = shown === this.#preview ? undefined : shown;
    const { path } = shown?.result ?? ('path' in status ? status : {});
    const live = !this.problem && !folded && status.status !== 'refused';
    const beforeRoll = { ...play, inputs: withoutDice(play.inputs) };
    const view = { rulings: play.rulings, path };
    const passed = [...new Set(path?.map((mark) => mark.chart))]
      .filter((id) => id !== chart.id)
      .map((id): Chart => findChart(id)!);
    const others = this.recorded
      ? []
      : this.offered.filter((other) => other !== chart && !passed.includes(other));
    const fold = () => {
      this.#unfolded = folded;
      this.requestUpdate();
    };

    return html`<div class="row play" ?hidden=${!!this.problem}>
        ${this.problem || store === this.gameStore ? nothing : this.#diamond.render(store, this.frozen)}
        <div class="stack form">
          ${this.problem || (finished && store.carries && this.isOn('collapsed')) ? nothing : this.#renderQuestions(desk, play, status, finished)}
          ${renderResult(shown, (status.status !== 'needs' || !!draftOf(desk)?.rolling) && status, finished ? '' : 'For example: ')}
          ${finished && this.#renderFollowUp(finished)}${this.#renderRecordBar()}${this.renderNotice()}
        </div>
      </div>
      ${this.isOn('compact') ? html`<button part="button" class="small controls fold" aria-expanded=${!folded} @click=${fold}>Table and odds</button>` : nothing}
      <div class="stack tables ${folded ? 'paper' : ''}">
        ${renderTable(chart, {
          ...view,
          chances:
            live && hasDice(chart)
              ? rowChances(chart, status.status === 'done' ? beforeRoll : play)
              : undefined,
          onPreview: this.frozen || store.carries ? undefined : (row) => this.#showRow(desk, row),
        })}
        <div part="onward" class="stack" ?hidden=${!passed[0]}>
          ${passed.map((next) => renderTable(next, view))}
        </div>
        ${live ? renderWorth(beforeRoll) : nothing}
        <div class="stack paper">${others.map((other) => renderTable(other, view))}</div>
      </div>`;
  }

  protected content(): unknown {
    const { desk, store, offered, recorded } = this;
    const collapsed = this.isOn('collapsed') && !recorded;
    const folded = this.isOn('compact') && !this.#unfolded;
    const entering = desk && (!collapsed || draftOf(desk));
    const open = entering || (desk && this.#shown(desk));
    const tabbed = !recorded && !this.frozen && (collapsed || offered[1]);
    if (!desk)
      return collapsed || this.problem ? nothing : html`<p part="card" class="card">${this.whyEmpty()}</p>`;
    const game = typeof desk.source === 'string' ? capitalize(desk.source.split('/')[0]!) : 'House rule';

    return html`<div part="card" class=${open ? 'card' : 'stack'}>
      <p part="title" class="row title" ?hidden=${collapsed}>
        <b>${desk.chart.title}</b>
        <span class="small"
          >${recorded && store.locked ? 'Recorded play · ' : ''}${game}${store === this.gameStore ? ` · ${describeSituation(store.state)}` : ''}</span
        >
      </p>
      ${
        tabbed
          ? html`<div part="tabs" class="row small controls">
              ${offered.map((chart) =>
                button(chart.title, ({ detail }) => this.#choose(chart, !detail), {
                  pressed: !!entering && chart === desk.chart,
                  shortcut: store.carries && chart.shortcut,
                }),
              )}
            </div>`
          : nothing
      }
      ${open ? this.#renderPlay(desk, folded) : nothing}
    </div>`;
  }

  protected override report(progress: Progress, moveOn?: boolean): void {
    super.report(progress, moveOn);
    // A form that has just opened, or grown, may lie below the edge of a phone's screen.
    if (this.isOn('collapsed'))
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector('.form')?.scrollIntoView({ block: 'nearest' }),
      );
  }

  protected whyEmpty(): string {
    return 'This play is switched off.';
  }
}
