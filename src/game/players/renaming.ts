import { revise, type Scorebook } from '../following/scorebook.js';
import {
  everyoneOn,
  otherSide,
  PITCHER,
  UNNAMED_TEAMS,
  type Player,
  type Role,
  type SideName,
  type Team,
} from '../model/teams.js';
import { mapPlayers, withPlayer } from './roster.js';

/** Old names and new. */
type Renames = Map<string, string>;

const namesOf = (players: readonly Player[] = []) => players.map(({ name }) => name);

/** The log knows its players by id, so it stays as it is. */
function withTeam(game: Scorebook, side: SideName, team: Team, renames: Renames): Scorebook {
  const players = game.record.players.map((player) =>
    player.side === side ? { side, name: renames.get(player.name) ?? player.name } : player,
  );
  return revise(game, { teams: { ...game.teams, [side]: team }, players });
}

/** A starter who still starts keeps his record wherever he bats. A new one takes over that of the man whose place he has. */
function startersIn(old: Team, team: Team): Renames {
  const [was, now] = [namesOf(old.lineup), namesOf(team.lineup)];
  const isInPlace = (slot: number) => !now.includes(was[slot]!) && !was.includes(now[slot]!);
  const arrivals = now.filter((name, slot) => !was.includes(name) && !isInPlace(slot));
  const batters = was.map((name, slot): [string, string] => [
    name,
    now.includes(name) ? name : isInPlace(slot) ? now[slot]! : arrivals.shift()!,
  ]);
  return new Map([[old.pitcher.name, team.pitcher.name], ...batters]);
}

/** A reserve is the same man where a list has only had a name changed. */
function reservesIn(old: Team, team: Team): [string, string][] {
  const [before, after] = [namesOf(everyoneOn(old)), namesOf(everyoneOn(team))];
  const listsOf = ({ bench = [], bullpen }: Team) => [
    namesOf(bench.filter(({ position }) => position !== PITCHER)),
    namesOf(bullpen),
  ];
  return listsOf(old).flatMap((was, list) => {
    const now = listsOf(team)[list] ?? [];
    const pairs =
      now.length === was.length ? was.map((name, index): [string, string] => [name, now[index]!]) : [];
    return pairs.filter(([from, to]) => !after.includes(from) && !before.includes(to));
  });
}

export function replaceTeam(game: Scorebook, side: SideName, team: Team): Scorebook {
  const old = game.teams[side];
  const starters = startersIn(old, team);
  // A reserve who is made a starter changes places with him, so their lines stay apart.
  const benched = [...starters]
    .filter(([, to]) => !starters.has(to))
    .map(([from, to]): [string, string] => [to, from]);
  return withTeam(game, side, team, new Map([...benched, ...reservesIn(old, team), ...starters]));
}

export function rename(game: Scorebook, side: SideName, from: string, to: string): Scorebook {
  const team = mapPlayers(game.teams[side], (player) =>
    player.name === from ? { ...player, name: to } : player,
  );
  return withTeam(game, side, team, new Map([[from, to]]));
}

/** Changes a player's name or ratings. */
export function editPlayer(
  game: Scorebook,
  side: SideName,
  role: Role,
  name: string,
  player: Player,
): Scorebook {
  const renamed = rename(game, side, name, player.name);
  return revise(renamed, {
    teams: { ...renamed.teams, [side]: withPlayer(renamed.teams[side], role, player) },
  });
}

/** Whether a name is taken, by anyone on a side's team or in its game. */
export const isKnown = ({ teams, now }: Scorebook, side: SideName, name: string): boolean =>
  namesOf(everyoneOn(teams[side])).includes(name) || now[side].used.includes(name);

/** Only before the first entry. */
export function swapTeams(game: Scorebook): Scorebook {
  const movedTo = (side: SideName) => {
    const team = game.teams[otherSide(side)];
    return team.name === UNNAMED_TEAMS[otherSide(side)].name
      ? { ...team, name: UNNAMED_TEAMS[side].name }
      : team;
  };
  return game.log.length > 0
    ? game
    : revise(game, { teams: { away: movedTo('away'), home: movedTo('home') }, next: {} });
}
