import { pickDefined } from '../../core/model/values.js';
import { findPlayer, isStandIn, PITCHER, type Player, type Team } from '../model/teams.js';

/** The reserves once one has come in and another has made way. A stand-in makes way for good. */
function exchanged(reserves: Player[] = [], { name }: Player, leaving: Player): Player[] | undefined {
  const others = reserves.filter((player) => player.name !== name);
  const all = isStandIn(leaving.name) || leaving.name === name ? others : [...others, leaving];
  return all.length > 0 ? all : undefined;
}

/** He starts on the mound, and bats wherever the last starter did. */
export function withStartingPitcher(team: Team, given: Player): Team {
  const pitcher = { ...findPlayer(team, 'pitcher', given.name), ...pickDefined(given) };
  const bats = team.lineup.some(({ name }) => name === given.name);
  const batter = { ...findPlayer(team, 'batter', given.name), position: PITCHER } as const;
  const place = bats ? -1 : team.lineup.findIndex(({ name }) => name === team.pitcher.name);
  const next = pickDefined({ ...team, pitcher, bullpen: exchanged(team.bullpen, pitcher, team.pitcher) });
  return place < 0 ? next : withStartingBatter(next, place, batter);
}

/** He starts at this place in the order, from 0, and with no position of his own takes that of the man who had it. */
export function withStartingBatter(team: Team, place: number, given: Player): Team {
  const leaving = team.lineup[place]!;
  const known = findPlayer(team, 'batter', given.name);
  const player = pickDefined({
    ...known,
    ...pickDefined(given),
    position: given.position ?? leaving.position ?? known.position,
  });
  return pickDefined({
    ...team,
    lineup: team.lineup.with(place, player),
    bench: exchanged(team.bench, player, leaving),
  });
}

/** Moves a batter among the nine and the bench, counted as one list. Between the two, he and the other change places. */
export function withBatterMoved(team: Team, from: number, to: number): Team {
  const { lineup, bench = [] } = team;
  const batters = [...lineup, ...bench];
  const [first, last] = [Math.min(from, to), Math.max(from, to)];
  if (first < lineup.length && last >= lineup.length)
    return withStartingBatter(team, first, { name: batters[last]!.name });
  batters.splice(to, 0, ...batters.splice(from, 1));
  return { ...team, lineup: batters.slice(0, 9), ...(team.bench && { bench: batters.slice(9) }) };
}
