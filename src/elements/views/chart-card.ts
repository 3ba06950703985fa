import { html, nothing, type TemplateResult } from 'lit';
import type { Chart } from '../../core/model/chart.js';
import type { Play } from '../../core/model/play.js';
import { describeSituation } from '../../core/text/situation.js';
import { capitalize } from '../../core/text/words.js';
import type { FinishedPlay } from '../../game/actions.js';
import { draftOf } from '../../game/desk.js';
import type { Notice } from '../controllers/notices.js';
import type { Replay } from '../controllers/replay.js';
import { button, buttonRow } from './button.js';
import type { ChartView } from './chart-view.js';
import { diamondView, type DiamondData } from './diamond.js';
import { renderThrown } from './faces.js';
import { noticeView } from './notice.js';
import { renderForm, type PlayForm } from './play-form.js';
import { renderResult, resultAsText } from './result.js';
import { renderSteps } from './table.js';
import { renderTables } from './tables.js';

export interface CardActions {
  choose(chart: Chart, byKeyboard: boolean): void;
  preview(row: string): void;
  correct(play: Play): void;
  copyLink(play: Play): void;
  copy(text: string): void;
  toggleTable(): void;
  closeLink?: () => void;
}

export interface CardData {
  view: ChartView;
  offered: Chart[];
  form?: PlayForm;
  diamond?: DiamondData;
  replay?: Replay;
  notice?: Notice;
  hasTabs: boolean;
  hasShortcuts: boolean;
  hasProblem: boolean;
  isReadonly: boolean;
  isCollapsed: boolean;
  isCompact: boolean;
  isFolded: boolean;
  isPrinted: boolean;
  actions: CardActions;
}

function followUp(
  { view, form, isReadonly, actions }: CardData,
  { play, result }: FinishedPlay,
): TemplateResult {
  const { chart, state } = view.desk;
  const buttons = [
    state.setup.carries && form
      ? [renderThrown(chart, play.inputs), button('Correct', () => actions.correct(play))]
      : nothing,
    button('Copy link', () => actions.copyLink(play)),
    button('Copy text', () => actions.copy(resultAsText(play, result))),
  ];
  return html`<details part="steps" class="small controls" ?open=${!state.setup.carries}>
      <summary>Steps</summary>
      <ol>
        ${renderSteps(result.steps)}
      </ol>
    </details>
    ${isReadonly ? nothing : buttonRow(buttons)}`;
}

function recordBar({ replay, isReadonly, actions }: CardData): unknown {
  if (!replay || isReadonly) return nothing;
  return buttonRow([
    replay.isRecord
      ? button('Try it again', () => replay.tryAgain())
      : button('Back to the record', () => replay.showRecord()),
    actions.closeLink && button('Close', actions.closeLink),
  ]);
}

function playArea(card: CardData): TemplateResult {
  const { view, form, diamond, isCollapsed } = card;
  const { desk, status, shown, finished } = view;
  const formClosed = isCollapsed && finished && desk.state.setup.carries;
  // What is missing is announced only to someone who pressed Roll; others can see the question.
  const announced = (status.status !== 'needs' || !!draftOf(desk)?.rolling) && status;
  return html`<div class="row play">
    ${diamond && diamondView(diamond)}
    <div class="stack form">
      ${[
        formClosed ? nothing : renderForm(form, view),
        renderResult(shown, announced, finished ? '' : 'For example: '),
        finished && followUp(card, finished),
        recordBar(card),
        noticeView(card.notice),
      ]}
    </div>
  </div>`;
}

function body(card: CardData): unknown[] {
  const { view, form, isFolded, isPrinted, actions } = card;
  return [
    card.hasProblem ? nothing : playArea(card),
    card.isCompact
      ? buttonRow(button('Table and odds', actions.toggleTable, { expanded: !isFolded }))
      : nothing,
    isFolded && !isPrinted
      ? nothing
      : renderTables(view, {
          forPaper: isPrinted && !card.replay ? card.offered : [],
          folded: isFolded,
          oddsAllowed: !card.hasProblem,
          onPreview: form && !view.desk.state.setup.carries ? actions.preview : undefined,
        }),
  ];
}

export function chartCard(card: CardData): TemplateResult {
  const { view, replay, isCollapsed, actions } = card;
  const { chart, seat, state } = view.desk;
  const entering = !isCollapsed || draftOf(view.desk);
  const open = entering || view.shown;
  const about = [
    replay?.isRecord && 'Recorded play',
    typeof seat.source === 'string' ? capitalize(chart.ruleset ?? 'basic') : 'House rule',
    !card.diamond && describeSituation(state.game),
  ];
  const tab = (other: Chart) =>
    button(other.title, ({ detail }) => actions.choose(other, detail === 0), {
      pressed: Boolean(entering) && !replay && other === chart,
      shortcut: card.hasShortcuts && other.shortcut,
    });
  return html`<div part="card" class=${open ? 'card' : 'stack'}>
    <p part="title" class="row title" ?hidden=${isCollapsed}>
      <b>${chart.title}</b> <span class="small">${about.filter(Boolean).join(' · ')}</span>
    </p>
    ${card.hasTabs ? buttonRow(card.offered.map(tab), { part: 'tabs' }) : nothing}
    ${open ? body(card) : nothing}
  </div>`;
}
