import { remembering } from '../../core/model/remember.js';
import { scorebookOf, type Scorebook } from '../following/scorebook.js';
import type { GameInfo } from '../model/info.js';
import { readRecord } from '../saving/read.js';
import { boxScoreOf } from '../scoring/box-score.js';
import type { BoxScore } from '../scoring/lines.js';
import type { ShelvedGame } from './shelf.js';

/** All that a series needs of a finished game. */
export interface Played {
  info: GameInfo;
  box: BoxScore;
}

const playedIn = remembering((game: Scorebook): Played | null =>
  game.over ? { info: game.info ?? {}, box: boxScoreOf(game) } : null,
);

const playedOnShelf = remembering(({ text }: ShelvedGame): Played | null | 'damaged' => {
  const record = readRecord(text);
  return 'status' in record ? 'damaged' : playedIn(scorebookOf(record));
});

/** A series as the shelf and the game under way have it. */
export interface SeriesGames {
  /** In the order that they were played. */
  played: Played[];
  /** The game under way, if it is among them. */
  present?: Played;
  /** How many could not be read. */
  damaged: number;
}

/** `latest` spares the opening of all but so many games. */
export function gamesInSeries(
  shelf: readonly ShelvedGame[],
  game: Scorebook,
  series?: string,
  latest?: number,
): SeriesGames {
  const read = shelf
    .filter((each) => each.series === series)
    .slice(0, latest)
    .reverse()
    .map(playedOnShelf);
  const present = (game.info?.series === series && playedIn(game)) || undefined;
  const played = [...read, present].filter((each) => each !== 'damaged').flatMap((each) => each ?? []);
  // A game with no number keeps its place among those around it.
  const places = new Map(played.map((each, i) => [each, each.info.number ?? i + 1]));
  played.sort((a, b) => places.get(a)! - places.get(b)!);
  return { played, present, damaged: read.filter((each) => each === 'damaged').length };
}
