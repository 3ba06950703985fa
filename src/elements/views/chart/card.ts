import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { CardData } from '../../card/card-data.js';
import type { Fold } from '../../controllers/folds.js';
import { button, buttonRow, linkButton } from '../button.js';
import { rulesView } from './rules.js';
import { shareView } from './share.js';
import { stageView } from './stage.js';
import { paperView, tablesView } from './tables.js';

const tabsView = ({ tabs }: CardData) =>
  tabs.length > 0
    ? buttonRow(
        tabs.map((tab) => button(tab.label, tab.press, tab)),
        { part: 'tabs' },
      )
    : '';

const recordView = ({ record }: CardData) =>
  record &&
  html`<p class="row small record controls">
    ${record.map((each) => (typeof each === 'string' ? each : linkButton(each)))}
  </p>`;

/** A picture has folds too, so they are disclosures and not buttons. Each one's panel opens under the whole row. */
const fold = (label: string, isOpen: boolean, toggle: () => void, part?: string) =>
  html`<details part=${ifDefined(part)} .open=${isOpen}>
    <summary
      @click=${(event: Event) => {
        event.preventDefault();
        toggle();
      }}
    >
      ${label}
    </summary>
  </details>`;

function footerView(card: CardData): TemplateResult {
  const { folds, sharing } = card;
  const worth = card.views.worth?.(card);
  const panelFold = (label: string, panel: Fold, part?: string) =>
    fold(label, folds.open === panel, () => folds.toggleOpen(panel), part);
  const panels = {
    worth: () => worth?.panel(),
    rules: () => rulesView(card),
    share: () => sharing && shareView(card, sharing),
  };
  const panel = folds.open && panels[folds.open]();
  return html`<div class="foot small controls">
    <div class="row">
      ${card.isCompact ? fold('Table and odds', folds.table, () => folds.toggle('table')) : ''}
      ${worth && card.showsTable ? panelFold(worth.label, 'worth', 'worth') : ''}
      ${panelFold('Rules', 'rules')}${sharing && panelFold('Share', 'share')}
    </div>
    ${panel && html`<div class="panel stack">${panel}</div>`}
  </div>`;
}

/** Its tabs stay, unseen, for the keys that press them. */
const lineView = (card: CardData) =>
  html`<div part="card" class="card chart line">
    <div class="row controls">
      <div part="title" class="row title">
        <h2>${card.chart.title}</h2>
        <span part="result" class="small dim">${card.reason}</span>
      </div>
      ${linkButton(card.onward)}
    </div>
    <div hidden>${tabsView(card)}</div>
    ${card.isPrinted ? paperView(card) : ''}
  </div>`;

export function cardView(card: CardData): TemplateResult {
  const { chart, shape, hasProblem } = card;
  if (shape === 'line') return lineView(card);
  const body = () => [
    recordView(card),
    hasProblem ? '' : stageView(card),
    tablesView(card),
    hasProblem ? '' : footerView(card),
    card.isPrinted ? paperView(card) : '',
  ];
  const isNamedByTab = card.isCollapsed || (shape === 'brief' && card.tabs.length > 0);
  return html`<div part="card" class=${shape === 'tabs' ? 'stack' : `card chart ${shape}`}>
    <div part="title" class="row title" ?hidden=${isNamedByTab}>
      <h2>${chart.title}</h2>
      <span class="small dim ${card.diamond || shape === 'brief' ? '' : 'changing'}">${card.about}</span>
    </div>
    ${tabsView(card)}${shape === 'tabs' ? '' : body()}
  </div>`;
}
