import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { Chart } from '../../../core/model/chart.js';
import { nameGame } from '../../../core/text/games.js';
import { describeSituation } from '../../../core/text/situation.js';
import { capitalize } from '../../../core/text/words.js';
import { draftOf } from '../../../game/desk.js';
import type { Panel } from '../../controllers/folds.js';
import { button, buttonRow } from '../button.js';
import { showsTable, type CardData } from './card-data.js';
import { describeWorth, worthView } from './odds.js';
import { rulesView } from './rules.js';
import { shareView } from './share.js';
import { stageView } from './stage.js';
import { paperView, tablesView } from './tables.js';

function tabsView({
  scene: { desk },
  offered,
  replay,
  isCollapsed,
  hasShortcuts,
  choose,
}: CardData): TemplateResult {
  const isEntering = !replay && (!isCollapsed || draftOf(desk) !== undefined);
  const tab = (chart: Chart) =>
    button(chart.title, ({ detail }) => choose(chart, detail === 0), {
      pressed: isEntering && chart === desk.chart,
      shortcut: hasShortcuts && chart.shortcut,
    });
  return buttonRow(offered.map(tab), { part: 'tabs' });
}

function recordBar({ replay, sharing, closeLink }: CardData): unknown {
  if (!replay || !sharing) return nothing;
  return html`<p class="row small record controls">
    ${replay.isRecord ? 'A recorded play' : button('Back to the record', () => replay.showRecord(), { kind: 'link' })}
    ${closeLink && button('Close', closeLink, { kind: 'link' })}
  </p>`;
}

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
  const { scene, form, folds, sharing } = card;
  const { worth } = scene;
  const panelFold = (label: string, panel: Panel, part?: string) =>
    fold(label, folds.panel === panel, () => folds.togglePanel(panel), part);
  const panels = {
    worth: () => worth && worthView(worth),
    rules: () => rulesView(scene, form),
    share: () => sharing && shareView(scene, sharing),
  };
  const panel = folds.panel && panels[folds.panel]();
  return html`<div class="foot small controls">
    <div class="row">
      ${card.isCompact ? fold('Table and odds', folds.table, () => folds.toggle('table')) : ''}
      ${worth && showsTable(card) ? panelFold(describeWorth(worth), 'worth', 'worth') : ''}
      ${panelFold('Rules', 'rules')}${sharing && panelFold('Share', 'share')}
    </div>
    ${panel && html`<div class="panel stack">${panel}</div>`}
  </div>`;
}

export function cardView(card: CardData, hasProblem: boolean): TemplateResult {
  const { scene, isCollapsed, isOpen } = card;
  const { chart, state } = scene.desk;
  const kind = `card chart ${card.isWaiting ? 'waiting' : ''}`;
  const about = card.diamond
    ? nameGame(chart)
    : `${capitalize(describeSituation(state.game))} · ${nameGame(chart)}`;
  const body = () => [
    recordBar(card),
    hasProblem ? '' : stageView(card),
    tablesView(card),
    hasProblem ? '' : footerView(card),
    card.isPrinted ? paperView(card) : '',
  ];
  return html`<div part="card" class=${isOpen ? kind : 'stack'}>
    <div part="title" class="row title" ?hidden=${isCollapsed}>
      <h2>${chart.title}</h2>
      <span class="small dim ${card.diamond ? '' : 'changing'}">${about}</span>
    </div>
    ${card.hasTabs ? tabsView(card) : ''}${isOpen ? body() : ''}
  </div>`;
}
