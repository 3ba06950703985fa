import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Invalid } from '../../core/model/invalid.js';
import { wholeGame } from '../../game/correction.js';
import { MAX_FILE_BYTES, tooBig } from '../../game/saving/format.js';
import { gameAsFile } from '../../game/saving/packed.js';
import { loadGame, openGame } from '../../game/saving/saved-game.js';
import type { GameRecord } from '../../game/state.js';
import type { ShelvedGame } from '../../game/saving/shelved-game.js';
import type { GameStore } from '../../game/store-state.js';
import { button, buttonRow } from '../views/button.js';
import { download, fileName } from './downloads.js';

const MAY_BE_CLEARED =
  'This browser may clear its saved games, as Safari does after seven days without a visit. A download is the only safe copy.';

const downloadGame = (game: GameRecord) => download(fileName(game, 'game.json'), gameAsFile(game));

/** One that cannot be read is handed over as it is, for whoever may mend it. */
function downloadShelved({ text }: ShelvedGame): void {
  const game = openGame(text);
  if ('status' in game) download('damaged-game.json', text);
  else downloadGame(game);
}

/** A game is dated as it is stored, so one with no date was shelved since the page was opened. */
function describeDay({ shelvedAt }: ShelvedGame): string {
  if (shelvedAt === undefined) return 'Today';
  return shelvedAt > 0 ? new Date(shelvedAt).toLocaleDateString('en', { dateStyle: 'medium' }) : '';
}

/** Starts, opens and downloads games, and lists those on the shelf. */
export class Files {
  #host: ReactiveElement;
  #failure?: { problem: Invalid; game: GameRecord };
  /** The id of the game whose deletion has to be confirmed. */
  #doomed?: string;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Why a game did not open, which matters only until the game changes. */
  problemIn({ state }: GameStore): Invalid | undefined {
    return this.#failure?.game === state.game ? this.#failure.problem : undefined;
  }

  controls(store: GameStore): TemplateResult {
    const buttons = [
      button('New game', () => store.dispatch({ type: 'reset' })),
      button('Open game', () => this.#host.renderRoot.querySelector<HTMLElement>('input[hidden]')?.click()),
      button('Download game', () => downloadGame(wholeGame(store.state))),
      html`<input
        type="file"
        accept=".json"
        hidden
        @change=${({ target }: { target: HTMLInputElement }) => this.#open(store, target)}
      />`,
    ];
    const warning = store.state.mayLoseStorage ? html`<p class="small dim">${MAY_BE_CLEARED}</p>` : nothing;
    return html`${buttonRow(buttons)}${warning}`;
  }

  shelf(store: GameStore): TemplateResult {
    const { shelf } = store.state;
    const row = (game: ShelvedGame) => {
      const { id, title, text } = game;
      const buttons =
        id === this.#doomed
          ? [
              button('Delete for good', () => store.dispatch({ type: 'discard', id })),
              button('Keep it', () => this.#doom()),
            ]
          : [
              button('Resume', () => this.#report(store, loadGame(store, text, id))),
              button('Download', () => downloadShelved(game)),
              button('Delete', () => this.#doom(id)),
            ];
      return html`<li class="row">
        <p>${title}</p>
        <span class="day small dim">${describeDay(game)}</span>
        <span class="row small">${buttons}</span>
      </li>`;
    };
    return html`<p class="small dim">
        When you start or open another game, the one that you leave is kept here.
      </p>
      <ul part="shelf" class="controls" ?hidden=${shelf.length === 0}>
        ${shelf.map(row)}
      </ul>`;
  }

  #doom(id?: string): void {
    this.#doomed = id;
    this.#host.requestUpdate();
  }

  #report(store: GameStore, problem?: Invalid): void {
    this.#failure = problem && { problem, game: store.state.game };
    this.#host.requestUpdate();
  }

  async #open(store: GameStore, input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    this.#report(store, file.size > MAX_FILE_BYTES ? tooBig() : loadGame(store, await file.text()));
    input.value = '';
  }
}
