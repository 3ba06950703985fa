import type { Invalid } from '../../core/model/invalid.js';
import { count } from '../../core/text/words.js';
import type { Scorebook } from '../following/scorebook.js';
import { SIDES } from '../model/teams.js';
import { encode } from '../saving/encode.js';
import { MAX_FILE_BYTES } from '../saving/format.js';
import { openGame } from '../saving/open.js';
import { isWorthKeeping, type ShelvedGame } from './shelf.js';

/** Storage holds 5 million characters, and the JSON of an old game grows when it is quoted. */
export const MAX_BACKUP_BYTES = 4 * MAX_FILE_BYTES;

/** A JSON list of games as text, oldest first. Each has its own version, so the list needs none. */
export const backupOf = (shelf: readonly ShelvedGame[], game: Scorebook): string =>
  JSON.stringify([...shelf.map(({ text }) => text).reverse(), encode(game.record)], null, 1);

/** The games in a backup, or nothing for a file of another kind. */
export function gamesInBackup(text: string): unknown[] | undefined {
  try {
    return text.trimStart().startsWith('[') ? JSON.parse(text) : undefined;
  } catch {
    // It is then read as one game, which says that it is damaged.
  }
}

/** What makes two copies one game, though either has been corrected since. */
const placeOf = ({ info, teams, over }: Scorebook) =>
  info?.number && over
    ? JSON.stringify([info.series, info.number, SIDES.map((side) => teams[side].name)])
    : undefined;

const isGame = (opened: Scorebook | Invalid): opened is Scorebook => !('status' in opened);

/** Which of these games are news, and a sentence on what became of them all. None takes the place of one that is here. */
export function merge(
  shelf: readonly ShelvedGame[],
  present: Scorebook,
  sources: readonly unknown[],
): { added: Scorebook[]; report: string } {
  const here = [present, ...shelf.map(({ text }) => openGame(text)).filter(isGame)];
  const texts = new Set(here.map(({ record }) => encode(record)));
  const places = new Set(here.map(placeOf));
  const opened = sources.map(openGame);
  const added: Scorebook[] = [];
  let [same, differing] = [0, 0];
  for (const game of opened.filter(isGame)) {
    const [text, place] = [encode(game.record), placeOf(game)];
    if (texts.has(text)) same++;
    else if (place && places.has(place)) differing++;
    else if (isWorthKeeping(game, present)) added.push(game);
    texts.add(text);
    places.add(place);
  }
  const faults = opened.flatMap((each) => ('status' in each ? each.message : []));
  const sentences = [
    `Added ${count(added.length, 'game')}.`,
    same > 0 && `Already here: ${same}.`,
    differing > 0 && `Left out, since a game here has the same number and teams: ${differing}.`,
    faults.length > 0 && `Could not be read: ${faults.length}. ${faults[0]}`,
  ];
  return { added, report: sentences.filter(Boolean).join(' ') };
}
