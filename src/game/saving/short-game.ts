import { advance } from '../advance.js';
import { Lineups } from '../players/lineups.js';
import { withPlayers } from '../players/ratings.js';
import type { Player, Team, Teams } from '../players/teams.js';
import { NEW_GAME, positionOf, type LogEntry, type Position } from '../state.js';
import { VERSION, type Game, type SavedEntry } from './format.js';
import { lengthen, SHORT_ENTRY, type ShortEntry } from './short-entry.js';
import { inOrder, listed, withChanges } from './shorthand.js';

/** What the encoded text holds. */
export interface ShortGame extends Pick<Game, 'teams' | 'charts' | 'keypad' | 'overrules'> {
  log: ShortEntry[];
  /** How the game's position differs from the one that its log leads to. */
  departures?: unknown;
}

const PLAYER = inOrder<Player>(['name', 'position', 'run', 'dp', 'bunt', 'e']);
const PLAYERS = listed(PLAYER);
const TEAM = inOrder<Team>(['name', 'lineup', 'pitcher', 'bench', 'bullpen'], {
  lineup: PLAYERS,
  pitcher: PLAYER,
  bench: PLAYERS,
  bullpen: PLAYERS,
});

export const SHORT_GAME = inOrder<ShortGame>(
  ['log', 'teams', 'charts', 'keypad', 'overrules', 'departures'],
  {
    log: listed(SHORT_ENTRY),
    teams: inOrder<Teams>(['away', 'home'], { away: TEAM, home: TEAM }),
  },
);

/** Says where each entry will start from, so that only a departure from that is written. */
export class Expectation {
  position: Position;
  #teams: Teams;
  #lineups: Lineups;

  constructor(teams: Teams) {
    this.#teams = teams;
    this.#lineups = new Lineups(teams);
    this.position = withPlayers(positionOf(NEW_GAME), teams, this.#lineups);
  }

  follow(entry: LogEntry): void {
    this.#lineups.follow(entry);
    this.position = withPlayers(advance(entry), this.#teams, this.#lineups);
  }
}

/** Every entry holds the score of every inning, so a short text of endless innings would fill the memory. */
const MOST_INNINGS_HELD = 1e7;

/** Fills in what was left out, unless that is too much. Nothing has been checked yet, so a damaged game may throw. */
export function lengthenGame({ log: entries, departures, ...rest }: ShortGame): Game | undefined {
  const expected = new Expectation(rest.teams);
  const log: SavedEntry[] = [];
  let inningsHeld = 0;
  for (const short of entries) {
    const entry = lengthen(short, expected.position);
    inningsHeld += entry.before.score.away.length;
    if (inningsHeld > MOST_INNINGS_HELD) return;
    expected.follow(entry as LogEntry);
    log.push(entry);
  }
  return { version: VERSION, ...rest, position: withChanges(expected.position, departures), log };
}
