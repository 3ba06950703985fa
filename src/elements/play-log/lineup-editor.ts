import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { remembering } from '../../core/model/remember.js';
import { pickDefined } from '../../core/model/values.js';
import { count, listWords } from '../../core/text/words.js';
import { LONGEST_NOTES, titleOf, type GameInfo } from '../../game/model/info.js';
import {
  everyoneOn,
  isStandIn,
  SIDES,
  UNNAMED_TEAMS,
  type SideName,
  type Team,
} from '../../game/model/teams.js';
import { readTeam } from '../../game/players/read-team.js';
import { unlistedIn } from '../../game/players/renaming.js';
import { isUnnamed, teamsForNextGame } from '../../game/players/roster.js';
import { openGame } from '../../game/saving/open.js';
import { gamesInSeries } from '../../game/storage/played.js';
import type { ShelvedGame } from '../../game/storage/shelf.js';
import { wholeGame } from '../../game/store/correcting.js';
import type { GameStore } from '../../game/store/state.js';
import { shortNames } from '../../game/telling/short-names.js';
import { describeInnings } from '../../game/telling/tables.js';
import { MENU_WANTED } from '../base/page.js';
import { reveal } from '../controllers/reveal.js';
import { once } from '../controllers/second-tap.js';
import { button } from '../views/button.js';
import { select, type Choice } from '../views/select.js';
import { batterRows, pitcherRows } from './lineup-rows.js';
import { Reordering } from './reordering.js';
import { TypedFields } from './typed-fields.js';

const EXAMPLE =
  'Name, Pos, RUN, DP, Bunt, E\nLeadoff, CF, 9, 4, B, 5\nCleanup, 1B, 3, 8, F, 4\nStarter, P, 2, 7';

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
  const unplaced = names.filter((name) => !isStandIn(name));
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

/** Among the series' latest games. */
function lastOutings({ state }: GameStore, { name: team }: Team): (name: string) => string {
  const game = wholeGame(state);
  const { played } = gamesInSeries(state.shelf, game, game.info?.series, LATEST_GAMES);
  const outings = played.flatMap(({ number, box }) =>
    SIDES.flatMap((side) => (box[side].name === team ? box[side].pitchers : [])).map((line) => ({
      ...line,
      number,
    })),
  );
  return (name) => {
    const last = outings.findLast((outing) => outing.name === name);
    return last
      ? `game ${last.number}, ${describeInnings(last.outs)}`
      : played.length < LATEST_GAMES
        ? 'not yet'
        : 'not lately';
  };
}

/** All that is settled before a game, on one screen: its teams, who is home, the order and the starter. */
export class LineupEditor {
  #host: ReactiveElement;
  #fields: TypedFields;
  #reordering: Reordering;
  #side: SideName = 'away';
  /** Present while the box for a paste is open. */
  #paste?: { problem?: string };
  /** How the last paste was read. */
  #report: string[] = [];
  #serial?: number;

  constructor(host: ReactiveElement) {
    this.#host = host;
    this.#fields = new TypedFields(host);
    this.#reordering = new Reordering(host);
  }

  view(store: GameStore, nextGame: unknown): TemplateResult {
    const { teams, info, log, over } = wholeGame(store.state);
    if (this.#serial !== store.state.serial) this.#report = [];
    this.#serial = store.state.serial;
    const side = this.#side;
    const team = teams[side];
    const names = shortNames(teams);
    const chip = (each: SideName) => button(names[each], () => this.#show(each), { pressed: each === side });
    const swap = button('Swap home and away', () => store.dispatch({ type: 'swap-teams' }), {
      kind: 'quiet',
    });
    const rows = {
      store,
      side,
      fields: this.#fields,
      reordering: this.#reordering,
      lastOuting: lastOutings(store, team),
    };
    const toField = once(() =>
      this.#host.dispatchEvent(new CustomEvent(MENU_WANTED, { detail: false, bubbles: true })),
    );
    return html`<div part="lineups" class="stack controls">
      <p><b>${[titleOf(info), `${teams.away.name} at ${teams.home.name}`].filter(Boolean).join(': ')}</b></p>
      <div class="row small chips">${SIDES.map(chip)}${log.length === 0 ? swap : ''}</div>
      ${this.#names(store)}${this.#sources(store)}
      <div class="small" role="status">
        ${[...this.#report, remarkOn(team)].map((line) => html`<p>${line}</p>`)}
      </div>
      ${this.#fields.problem && html`<p class="error sticky" role="alert">${this.#fields.problem}</p>`}
      ${whoIsWho(store, side)}${batterRows(rows)}${pitcherRows(rows)}${this.#info(store)}
      ${over ? nextGame : this.#host.closest('[slot=menu]') && button('Play ball', toField, { kind: 'main' })}
    </div>`;
  }

  #show(side: SideName, paste?: { problem?: string }, report: string[] = []): void {
    this.#side = side;
    this.#paste = paste;
    this.#report = report;
    this.#fields.problem = this.#reordering.picked = undefined;
    this.#host.requestUpdate();
  }

  #names({ state, dispatch }: GameStore): TemplateResult {
    const side = this.#side;
    const { teams } = state.game;
    const team = teams[side];
    const unnamed = UNNAMED_TEAMS[side].name;
    const edit = (change: Partial<Team>, field: string) =>
      dispatch({ type: 'set-team', side, team: pickDefined({ ...team, ...change }), field });
    return html`<div class="row fields">
      ${this.#fields.labelled({ id: `${side} name`, label: `${unnamed} team`, value: team.name === unnamed ? '' : team.name, placeholder: unnamed, save: (name, id) => edit({ name: name || unnamed }, id) })}
      ${this.#fields.labelled({ id: `${side} short`, label: 'Short name', value: team.short, placeholder: shortNames(teams)[side], save: (short, id) => edit({ short: short || undefined }, id) })}
    </div>`;
  }

  /** The two ways to fill the rows at once. */
  #sources(store: GameStore): TemplateResult {
    const side = this.#side;
    const paste = this.#paste;
    const earlier = earlierTeams(store.state.shelf);
    const choices = earlier.map(({ name }, index): Choice => [index, name]);
    const useEarlier = (index: string) => {
      store.dispatch({ type: 'set-team', side, team: earlier[Number(index)]! });
      this.#show(side);
    };
    const box = () =>
      html`<label class="entry"
          ><span>One player to a line, in batting order. Only the names are needed</span
          ><textarea
            rows="8"
            spellcheck="false"
            placeholder=${EXAMPLE}
            aria-invalid=${paste?.problem !== undefined}
          ></textarea>
        </label>
        ${paste?.problem && html`<p class="error" role="alert">${paste.problem}</p>`}
        ${button('Fill the rows', () => this.#read(store), { kind: 'main' })}`;
    return html`<div class="row fields">
        ${button('Paste a team', () => this.#show(side, paste ? undefined : {}), { expanded: paste !== undefined })}
        ${earlier.length > 0 ? select('Or an earlier team', side, [['', '–'], ...choices], '', useEarlier) : ''}
      </div>
      ${paste && box()}`;
  }

  #read({ state, dispatch }: GameStore): void {
    const side = this.#side;
    const { name, short } = state.game.teams[side];
    const read = readTeam(this.#host.renderRoot.querySelector('textarea')?.value ?? '', name);
    if (read.status !== 'ok') {
      this.#show(side, { problem: read.message });
      return reveal(this.#host, '[role=alert]');
    }
    const { team, skipped } = read;
    dispatch({ type: 'set-team', side, team: team.name === name && short ? { ...team, short } : team });
    const players = new Set(
      everyoneOn(team)
        .filter((player) => !isStandIn(player.name))
        .map((player) => player.name),
    );
    this.#show(side, undefined, [`Read ${count(players.size, 'player')}.`, ...skipped]);
  }

  #info({ state, dispatch }: GameStore): TemplateResult {
    const { info = {} } = state.game;
    const edit = (change: GameInfo, field: string) =>
      dispatch({ type: 'set-info', info: pickDefined({ ...info, ...change }), field });
    const text = (name: 'series' | 'title' | 'date', label: string, type?: 'date') =>
      this.#fields.labelled({
        id: name,
        label,
        type,
        value: info[name],
        save: (value) => edit({ [name]: value || undefined }, name),
      });
    const saveNumber = (value: string) =>
      /^\d{0,6}$/.test(value)
        ? edit({ number: Number(value) || undefined }, 'number')
        : 'A game’s number is a whole number.';
    const saveNotes = ({ target }: { target: HTMLTextAreaElement }) =>
      edit({ notes: target.value || undefined }, 'notes');
    return html`<div class="row fields">
        ${text('series', 'Series')}${this.#fields.labelled({ id: 'number', label: 'Game number', type: 'number', value: info.number, save: saveNumber })}
      </div>
      <div class="row fields">${text('title', 'Title')}${text('date', 'Date', 'date')}</div>
      <label class="entry"
        ><span>Notes</span
        ><textarea
          rows="2"
          maxlength=${LONGEST_NOTES}
          .value=${live(info.notes ?? '')}
          @input=${saveNotes}
        ></textarea>
      </label>`;
  }
}
