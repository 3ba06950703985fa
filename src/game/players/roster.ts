import { isSameJson } from '../../core/model/values.js';
import type { GameRecord, LogEntry } from '../state.js';
import {
  sideAtBat,
  standInName,
  UNNAMED_TEAMS,
  type Player,
  type SideName,
  type Team,
  type Teams,
} from './teams.js';

/** A pitcher who bats has a DP rating for each. */
export type Role = 'batter' | 'pitcher';

export const playersOf = ({ lineup, pitcher, bench = [], bullpen = [] }: Team, role: Role): Player[] =>
  role === 'batter' ? [...lineup, ...bench] : [pitcher, ...bullpen];

export const everyoneOn = (team: Team): Player[] => [
  ...playersOf(team, 'batter'),
  ...playersOf(team, 'pitcher'),
];

export const findPlayer = (team: Team, role: Role, name: string): Player =>
  playersOf(team, role).find((player) => player.name === name) ?? { name };

const mapPlayers = (team: Team, change: (player: Player, role: Role) => Player): Team => ({
  name: team.name,
  lineup: team.lineup.map((player) => change(player, 'batter')),
  pitcher: change(team.pitcher, 'pitcher'),
  ...(team.bench && { bench: team.bench.map((player) => change(player, 'batter')) }),
  ...(team.bullpen && { bullpen: team.bullpen.map((player) => change(player, 'pitcher')) }),
});

/** The team with this player in place of his namesake, or else among its reserves. */
export function withPlayer(team: Team, role: Role, player: Player): Team {
  if (playersOf(team, role).some(({ name }) => name === player.name))
    return mapPlayers(team, (old, as) => (as === role && old.name === player.name ? player : old));
  const reserves = role === 'batter' ? 'bench' : 'bullpen';
  return { ...team, [reserves]: [...(team[reserves] ?? []), player] };
}

/** A short lineup is made up to nine with stand-ins. */
export const fillLineup = (team: Team): Team => ({
  ...team,
  lineup: UNNAMED_TEAMS.away.lineup.map((standIn, index) => team.lineup[index] ?? standIn),
});

function renameInEntry(entry: LogEntry, side: SideName, names: Map<string, string>): LogEntry {
  const batter = sideAtBat(entry.before) === side ? names.get(entry.before.batter) : undefined;
  const renamed = batter ? { ...entry, before: { ...entry.before, batter } } : entry;
  if (renamed.type !== 'substitute' || renamed.substitute.side !== side) return renamed;
  const { substitute, result } = renamed;
  const name = names.get(substitute.name);
  if (!name) return renamed;
  const summary = result.summary.replace(substitute.name, () => name);
  return { ...renamed, substitute: { ...substitute, name }, result: { ...result, summary } };
}

/** Gives a side this team, whose players take over all that the log holds under their old names. */
function withTeam(game: GameRecord, side: SideName, team: Team, renames: [string, string][]): GameRecord {
  const names = new Map(renames.filter(([old, name]) => old !== name));
  const overrules = game.overrules.map((each) =>
    each.side === side ? { ...each, pitcher: names.get(each.pitcher) ?? each.pitcher } : each,
  );
  const log = game.log.map((entry) => renameInEntry(entry, side, names));
  return { ...game, teams: { ...game.teams, [side]: team }, log, overrules };
}

/** Each starter takes over the record of the one who had his place. */
export function replaceTeam(game: GameRecord, side: SideName, team: Team): GameRecord {
  const { lineup, pitcher } = game.teams[side];
  const batters = lineup.map(({ name }, index): [string, string] => [name, team.lineup[index]?.name ?? name]);
  return withTeam(game, side, team, [[pitcher.name, team.pitcher.name], ...batters]);
}

/** Changes a player's name or ratings. */
export function editPlayer(
  game: GameRecord,
  side: SideName,
  role: Role,
  old: string,
  player: Player,
): GameRecord {
  const renamed = mapPlayers(game.teams[side], (each) =>
    each.name === old ? { ...each, name: player.name } : each,
  );
  return withTeam(game, side, withPlayer(renamed, role, player), [[old, player.name]]);
}

/** What was learnt of a man with no name says nothing of the next game's. */
function forgetStandIns(team: Team): Team {
  const standIns = [
    UNNAMED_TEAMS.away.pitcher.name,
    ...team.lineup.map((_, index) => standInName(index + 1)),
  ];
  const kept = mapPlayers(team, (player) =>
    standIns.includes(player.name) ? { name: player.name } : player,
  );
  const { name, lineup, pitcher } = kept;
  const hasNames = [...lineup, pitcher].some((player) => !standIns.includes(player.name));
  return hasNames ? kept : { name, lineup, pitcher };
}

export const teamsForNextGame = ({ away, home }: Teams): Teams => ({
  away: forgetStandIns(away),
  home: forgetStandIns(home),
});

export const isUnnamed = (team: Team): boolean =>
  Object.values(UNNAMED_TEAMS).some((unnamed) => isSameJson(forgetStandIns(team), unnamed));
