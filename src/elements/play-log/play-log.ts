import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { checkPlay } from '../../core/engine/check.js';
import { FULL_LIBRARY } from '../../core/library.js';
import type { Invalid } from '../../core/model/invalid.js';
import type { Play } from '../../core/model/play.js';
import { logAsCsv, logAsText } from '../../game/export.js';
import { reduceGame } from '../../game/game-reducer.js';
import { loadGame, MAX_FILE_BYTES, saveGame, unreadable } from '../../game/saved-game.js';
import type { GameState } from '../../game/state.js';
import { COMMON, LINKING, readAttributes } from '../base/attributes.js';
import { SmallballElement } from '../base/element.js';
import { linkTo } from '../controllers/link-routing.js';
import { Notices } from '../controllers/notices.js';
import { baseStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { button, buttonRow } from '../views/button.js';
import { historyButtons } from '../views/history-buttons.js';
import { noticeView } from '../views/notice.js';
import { entryList, lineScore } from './log-view.js';
import { logStyles } from './play-log.styles.js';

const ATTRIBUTES = { ...COMMON, ...LINKING };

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
 * @csspart notice - A passing message, such as "Copied" or why a die was not accepted.
 * @csspart button - Each button.
 * @csspart card - The whole element.
 * @csspart score - The score by innings.
 * @csspart log - The list of plays and edits, latest first.
 */
export class PlayLog extends SmallballElement {
  static override properties: PropertyDeclarations = { linkBase: { attribute: 'link-base' } };
  static override styles: CSSResultGroup = [baseStyles, formStyles, logStyles];
  /** @internal */
  static override reducer = reduceGame;

  /**
   * The page that play links point at; by default the game's, or else this page.
   * @attr link-base
   */
  declare linkBase?: string;

  #notices = new Notices(this);
  #showsAll = false;
  #linkBase?: string;
  /** Why a file did not open, which matters only until the game changes. */
  #badFile?: { problem: Invalid; game: GameState };

  protected override willUpdate(): void {
    const { values, problems } = readAttributes(this, ATTRIBUTES);
    const lost = this.link.join(values);
    const { game, setup } = this.link.store.state;
    this.#linkBase = values.linkBase ?? setup.linkBase;
    this.errors.problem = problems[0] ?? lost;
    this.errors.warn(this.#badFile?.game === game ? this.#badFile.problem : undefined);
  }

  async #open({ target }: { target: HTMLInputElement }): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const { store } = this.link;
    const problem =
      file.size > MAX_FILE_BYTES ? unreadable('is over 5 MB') : loadGame(store, await file.text());
    this.#badFile = problem && { problem, game: store.state.game };
    target.value = '';
    this.#notices.tell();
  }

  #linkTo(play: Play): ReturnType<typeof linkTo> {
    const chart = checkPlay(FULL_LIBRARY, play);
    return 'status' in chart ? {} : linkTo(this.ownerDocument, chart, play, this.#linkBase);
  }

  #buttons(): TemplateResult {
    const { state, dispatch } = this.link.store;
    const { game } = state;
    const addressOf = (play: Play) => this.#linkTo(play).address ?? '';
    const toggleAll = () => {
      this.#showsAll = !this.#showsAll;
      this.#notices.tell();
    };
    return buttonRow([
      historyButtons(state, dispatch),
      game.log.length > RECENT ? button('Show all', toggleAll, { pressed: this.#showsAll }) : nothing,
      button('Copy text', () => this.#notices.copy(logAsText(game, game.log, addressOf))),
      button('Copy Markdown', () => this.#notices.copy(logAsText(game, game.log, addressOf, true))),
      button('Download CSV', () => download('smallball.csv', logAsCsv(game.log, addressOf))),
      button('Download game', () => download('smallball.json', JSON.stringify(saveGame(game)))),
      button('Open game', () => this.renderRoot.querySelector('input')?.click()),
      button('New game', () => dispatch({ type: 'reset' })),
      html`<input type="file" accept=".json" hidden @change=${this.#open} />`,
    ]);
  }

  protected override render(): unknown {
    const { game } = this.link.store.state;
    // A page with no web address can still replay a play for itself.
    const replayOf = (play: Play) => {
      const { address, fragment = '' } = this.#linkTo(play);
      return address ?? (this.ownerDocument.location?.protocol === 'file:' ? fragment : '');
    };
    return super.render(
      html`<div part="card" class="card">
        ${lineScore(game)}${entryList(this.#showsAll ? game.log : game.log.slice(-RECENT), replayOf)}
        ${this.isFrozen ? nothing : this.#buttons()}${noticeView(this.#notices.current)}
      </div>`,
    );
  }
}
