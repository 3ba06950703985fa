import type { Teams } from './players/teams.js';
import type { GameRecord, LogEntry } from './state.js';

interface Follower {
  follow(entry: LogEntry): void;
}

/**
 * Gives a follower that has read a game's whole log. One that read the log's beginning goes on from there, so a
 * play costs no more in a long game. It may be sent further by the next call: read it at once.
 */
export function upToDate<Kind extends Follower>(create: (teams: Teams) => Kind): (game: GameRecord) => Kind {
  const byFirstEntry = new WeakMap<LogEntry, { follower: Kind; teams: Teams; read: GameRecord['log'] }>();
  return ({ log, teams }) => {
    const [first] = log;
    const known = first && byFirstEntry.get(first);
    // Whatever changes an entry makes the later ones afresh, or else changes the teams.
    const goesOn = known?.teams === teams && known.read.at(-1) === log[known.read.length - 1];
    const follower = goesOn ? known.follower : create(teams);
    for (const entry of log.slice(goesOn ? known.read.length : 0)) follower.follow(entry);
    if (first) byFirstEntry.set(first, { follower, teams, read: log });
    return follower;
  };
}
