import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { range, sum } from '../../core/dice.js';
import { describeEntry, describeScore, linkOf, logAsCsv, logAsText, nameInning } from '../../game/export.js';
import { loadGame, MAX_FILE_BYTES, saveGame, unreadable } from '../../game/saved-game.js';
import { button, buttonRow } from '../common/button.js';
import { formStyles } from '../common/form.styles.js';
import { historyButtons } from '../common/history-buttons.js';
import { NoticeElement } from '../common/notice-element.js';
import { tableRows } from '../common/table-rows.js';
import { logStyles } from './play-log.styles.js';

/** Only the latest entries are drawn at first, so that a play costs no more in a long game. */
const RECENT = 10;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/**
 * The score and the plays so far, with undo, copying, downloads and opening a saved game.
 *
 * @tag play-log
 * @csspart card - The whole element.
 * @csspart score - The score by innings.
 * @csspart log - The list of plays and edits, latest first.
 */
export class PlayLog extends NoticeElement {
  static override styles: CSSResultGroup = [NoticeElement.styles, formStyles, logStyles];

  #all = false;

  async #open({ target }: { target: HTMLInputElement }): Promise<void> {
    const file = target.files![0];
    if (!file) return;
    this.warning =
      file.size > MAX_FILE_BYTES ? unreadable('is over 5 MB') : loadGame(this.store, await file.text());
    target.value = '';
    this.tell('');
  }

  #renderButtons(): TemplateResult {
    const { store, linkTo } = this;
    const { state } = store;
    const { log } = state;
    const showAll = () => {
      this.#all = !this.#all;
      this.tell('');
    };
    return buttonRow([
      historyButtons(store),
      log[RECENT] && button('Show all', showAll, { pressed: this.#all }),
      button('Copy text', () => this.copy(logAsText(state, log, linkTo))),
      button('Copy Markdown', () => this.copy(logAsText(state, log, linkTo, true))),
      button('Download CSV', () => download('smallball.csv', logAsCsv(log, linkTo))),
      button('Download game', () => download('smallball.json', JSON.stringify(saveGame(state)))),
      button('Open game', () => this.renderRoot.querySelector('input')!.click()),
      button('New game', () => store.reset()),
      html`<input type="file" accept=".json" hidden @change=${this.#open} />`,
    ]);
  }

  protected content(): unknown {
    const { state } = this.store;
    const { away, home } = state.score;
    const innings = range(1, Math.max(9, state.inning));
    const line = (side: string, runs: number[]) => [
      side,
      ...innings.map((inning) => runs[inning - 1]),
      sum(runs),
    ];
    return html`<div part="card" class="card">
      <div class="scroll" role="group" aria-label=${describeScore(state)} tabindex="0">
        <table part="score">
          ${tableRows([state.over ? 'Final' : nameInning(state), ...innings, 'R'], line('Away', away), line('Home', home))}
        </table>
      </div>
      <ol part="log" class="small" reversed>
        ${state.log
          .slice(this.#all ? 0 : -RECENT)
          .reverse()
          .map((entry) => {
            const link = linkOf(entry, this.linkTo);
            return html`<li>
              <b>${nameInning(entry.before)}</b> ${describeEntry(entry)}
              ${link && html`<a class="controls" href=${link}>Replay</a>`}
            </li>`;
          })}
      </ol>
      ${this.frozen ? nothing : this.#renderButtons()}${this.renderNotice()}
    </div>`;
  }
}
