import { html, nothing, type TemplateResult } from 'lit';
import { openDraft, type Desk } from '../../game/desk.js';
import { button, buttonRow } from '../common/button.js';
import { renderThrown } from '../common/faces.js';
import type { NoticeElement } from '../common/notice-element.js';
import { resultAsText } from './result.js';
import { renderSteps } from './table.js';
import type { PlayEntry } from './view.js';

/** What stands under a finished play: its steps, and the ways to correct or share it. */
export function renderFollowUp(
  host: NoticeElement,
  desk: Desk,
  { play, result }: PlayEntry,
  readonly: boolean,
): TemplateResult {
  const { store } = desk;
  const correct = () => {
    store.undo();
    openDraft(desk, { ...play.inputs });
  };
  const copyLink = () => {
    const link = host.linkTo(play);
    return link ? host.copy(link) : host.tell('This chart is too long for a link.');
  };
  const buttons = [
    store.carries && !host.frozen
      ? [renderThrown(desk.chart, play.inputs), button('Correct', correct)]
      : nothing,
    button('Copy link', copyLink),
    button('Copy text', () => host.copy(resultAsText(play, result))),
  ];
  return html`<details part="steps" class="small controls" ?open=${!store.carries}>
      <summary>Steps</summary>
      <ol>
        ${renderSteps(result.steps)}
      </ol>
    </details>
    ${readonly ? nothing : buttonRow(buttons)}`;
}
