import { randomAt } from '../../core/model/random.js';
import { isSameJson } from '../../core/model/values.js';
import { GAME_NAMES } from '../../core/text/games.js';
import { describeScore } from '../telling/entries.js';
import { isUnnamed, teamsForNextGame } from '../players/roster.js';
import type { GameRecord } from '../state.js';
import type { StoreState } from '../store-state.js';
import { packGame } from './packed.js';

type Shelf = StoreState['shelf'];

const idOf = (text: string) => `${text.length}${randomAt(text, 0).toString(36).slice(1)}`;

export function shelve(shelf: Shelf, game: GameRecord): Shelf {
  const text = packGame(game);
  const id = idOf(text);
  if (shelf.some((each) => each.id === id)) return shelf;
  const order = Math.max(0, ...shelf.map((each) => each.order)) + 1;
  return [{ id, order, title: `${describeScore(game)} (${GAME_NAMES[game.ruleset]})`, text }, ...shelf];
}

/** A game with no plays is worth keeping only for lineups or charts that the next one lacks. */
function isWorthKeeping({ log, teams, houseCharts }: GameRecord, next: GameRecord): boolean {
  const losesTeams =
    !Object.values(teams).every(isUnnamed) &&
    !isSameJson(teamsForNextGame(teams), teamsForNextGame(next.teams));
  return (
    log.length > 0 || losesTeams || (houseCharts.length > 0 && !isSameJson(houseCharts, next.houseCharts))
  );
}

/** When one game takes another's place, the old goes on the shelf and the new comes off it. */
export function exchangeOnShelf(state: StoreState, next: StoreState, takenId?: string): StoreState {
  if (next.serial === state.serial) return next;
  const shelf = isWorthKeeping(state.game, next.game) ? shelve(next.shelf, state.game) : next.shelf;
  const taken = [takenId, idOf(packGame(next.game))];
  return { ...next, shelf: shelf.filter(({ id }) => !taken.includes(id)) };
}
