import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isSameJson } from '../../core/model/values.js';
import { listWords } from '../../core/text/words.js';
import { remembering } from '../../core/model/remember.js';
import { unlistedIn } from '../../game/players/renaming.js';
import { isUnnamed, teamsForNextGame } from '../../game/players/roster.js';
import { formatTeam, parseTeam } from '../../game/players/team-text.js';
import {
  everyoneOn,
  LONGEST_NAME,
  SIDES,
  UNNAMED_TEAMS,
  type SideName,
  type Team,
} from '../../game/model/teams.js';
import { openGame } from '../../game/saving/open.js';
import type { ShelvedGame } from '../../game/storage/shelf.js';
import { wholeGame } from '../../game/store/correcting.js';
import type { GameStore } from '../../game/store/state.js';
import { reveal } from '../controllers/reveal.js';
import { button } from '../views/button.js';
import { select, type Choice } from '../views/select.js';

const EXAMPLE =
  'Name, position, RUN, DP, bunt, E\nLeadoff, CF, 9, 4, B, 5\nCleanup, 1B, 3, 8, F, 4\nStarter, P, 2, 7';

const teamsIn = remembering(({ text }: ShelvedGame): Team[] => {
  const game = openGame(text);
  return 'status' in game ? [] : Object.values(teamsForNextGame(game.teams));
});

/** Each must be opened to be read, and a shelf may hold a thousand. */
const LATEST_GAMES = 20;

/** The named teams of the latest saved games, each as it was last used. */
function earlierTeams(shelf: readonly ShelvedGame[]): Team[] {
  const named = shelf
    .slice(0, LATEST_GAMES)
    .flatMap(teamsIn)
    .filter((team) => !isUnnamed(team));
  return named.filter((team, index) => named.findIndex(({ name }) => name === team.name) === index);
}

/** "OF" and the like are read as no position, which should not pass unremarked. */
function remarkOn({ lineup }: Team): string {
  const names = lineup.filter(({ position }) => !position).map(({ name }) => name);
  const unplaced = names.filter((name) => UNNAMED_TEAMS.away.lineup.every((each) => each.name !== name));
  return unplaced.length > 0 && names.length < lineup.length
    ? `No position for ${listWords(unplaced, 'or')}. Give one such as LF or 2B, or play without.`
    : '';
}

/** A man who has played and has left the list may only have been respelt, which is for the user to say. */
function whoIsWho({ state: { game }, dispatch }: GameStore, side: SideName): TemplateResult[] {
  const unused = everyoneOn(game.teams[side]).filter(({ name }) => !game.now[side].used.includes(name));
  const choices = unused.map(({ name }): Choice => [name, name]);
  return unlistedIn(game, side).map((from) =>
    select(
      `${from} has played, but is not listed. He is`,
      'renamed',
      [['', 'nobody else'], ...choices],
      '',
      (to) => {
        if (to) dispatch({ type: 'rename', side, from, to });
      },
    ),
  );
}

/** Each team as text that can be typed or pasted over. It takes effect when the field is left. */
export class LineupEditor {
  #host: ReactiveElement;
  /** Text that has not become a team yet, and what is wrong with it. */
  #drafts: Partial<Record<SideName, { text: string; problem?: string }>> = {};

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  view(store: GameStore): TemplateResult {
    const swap = button('Swap home and away', () => store.dispatch({ type: 'swap-teams' }));
    return html`<div class="stack controls">
      <p class="small dim">
        One player to a line, in batting order: name, position, RUN, DP, bunt, E. Only the name is needed. Add
        the pitchers and the bench after the nine, or paste it all from a spreadsheet.
      </p>
      <div class="sides">${SIDES.map((side) => this.#team(store, side))}</div>
      <div class="row" ?hidden=${wholeGame(store.state).log.length > 0}>${swap}</div>
    </div>`;
  }

  #use(store: GameStore, side: SideName, team: Team): void {
    delete this.#drafts[side];
    if (!isSameJson(team, store.state.game.teams[side])) store.dispatch({ type: 'set-team', side, team });
    this.#host.requestUpdate();
  }

  #read(store: GameStore, side: SideName): void {
    const draft = this.#drafts[side];
    if (!draft) return;
    const team = parseTeam(store.state.game.teams[side].name, draft.text);
    if (!('status' in team)) return this.#use(store, side, team);
    draft.problem = team.message;
    this.#host.requestUpdate();
    reveal(this.#host, '[role=alert]');
  }

  #team(store: GameStore, side: SideName): TemplateResult {
    const { game, shelf } = store.state;
    const team = game.teams[side];
    const unnamed = UNNAMED_TEAMS[side];
    const draft = this.#drafts[side];
    const text = formatTeam(team);
    const earlier = earlierTeams(shelf);
    const choices = earlier.map(({ name }, index): Choice => [index, name]);
    const rename = ({ target }: { target: HTMLInputElement }) =>
      store.dispatch({
        type: 'set-team',
        side,
        team: { ...team, name: target.value.trim() || unnamed.name },
      });
    const useEarlier = (index: string) => this.#use(store, side, earlier[Number(index)] ?? team);
    return html`<div class="stack">
      <div class="row">
        <label class="entry"
          ><span>${unnamed.name} team</span
          ><input
            maxlength=${LONGEST_NAME}
            placeholder=${unnamed.name}
            .value=${team.name === unnamed.name ? '' : team.name}
            @change=${rename}
        /></label>
        ${earlier.length > 0 ? select('Or an earlier team', side, [['', '–'], ...choices], '', useEarlier) : ''}
      </div>
      <label class="entry"
        ><span>${unnamed.name} lineup</span
        ><textarea
          rows="10"
          spellcheck="false"
          placeholder=${EXAMPLE}
          aria-invalid=${draft?.problem !== undefined}
          .value=${live(draft?.text ?? (text === formatTeam(unnamed) ? '' : text))}
          @input=${({ target }: { target: HTMLTextAreaElement }) => (this.#drafts[side] = { ...draft, text: target.value })}
          @change=${() => this.#read(store, side)}
        ></textarea>
      </label>
      ${draft?.problem && html`<p class="error" role="alert">${draft.problem}</p>`}
      <p class="small dim" role="status">${draft ? '' : remarkOn(team)}</p>
      ${whoIsWho(store, side)}
    </div>`;
  }
}
