import type { Inputs } from '../../core/model/inputs.js';

export const SIDES = ['away', 'home'] as const;
export type SideName = (typeof SIDES)[number];

/** A place in the batting order, or a position in the field. */
export const ONE_TO_NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type Slot = (typeof ONE_TO_NINE)[number];
export type Fielder = Slot;

export const PITCHER = 1;
export const POSITIONS = [...ONE_TO_NINE, 'DH'] as const;
export const LONGEST_NAME = 200;

/** Within a team, a name is one player. */
export interface Player {
  name: string;
  position?: Fielder | 'DH';
  run?: number;
  dp?: number;
  bunt?: Inputs['buntGrade'];
  e?: number;
  /** His other ratings, by their headings. Each answers a house chart's rating or column of that name. */
  ratings?: Record<string, string | number>;
}

export const RATINGS = ['run', 'dp', 'bunt', 'e'] as const;
export type Rating = (typeof RATINGS)[number];

/** A pitcher who bats has a DP rating for each. */
export type Role = 'batter' | 'pitcher';

export interface Team {
  name: string;
  /** The nine who start, in batting order. */
  lineup: Player[];
  /** A pitcher who bats is in the lineup too, with his ratings as a batter. */
  pitcher: Player;
  /** The other batters, whether or not they have played. */
  bench?: Player[];
  /** The other pitchers. */
  bullpen?: Player[];
  /** What a scoreboard calls it. */
  short?: string;
}

export type Teams = Record<SideName, Team>;

/** A player's entry into the game, or his move to another position. */
export interface Substitution {
  side: SideName;
  slot?: Slot;
  name: string;
  position?: Player['position'];
}

export const playersOf = ({ lineup, pitcher, bench = [], bullpen = [] }: Team, role: Role): Player[] =>
  role === 'batter' ? [...lineup, ...bench] : [pitcher, ...bullpen];

export const everyoneOn = (team: Team): Player[] => [
  ...playersOf(team, 'batter'),
  ...playersOf(team, 'pitcher'),
];

export const findPlayer = (team: Team, role: Role, name: string): Player =>
  playersOf(team, role).find((player) => player.name === name) ?? { name };

export const standInName = (slot: number): string => `No. ${slot}`;

const unnamedTeam = (name: string): Team => ({
  name,
  lineup: ONE_TO_NINE.map((slot) => ({ name: standInName(slot) })),
  pitcher: { name: 'Pitcher' },
});

export const UNNAMED_TEAMS: Teams = { away: unnamedTeam('Away'), home: unnamedTeam('Home') };

/** A short lineup is made up to nine with stand-ins. */
export const fillLineup = (team: Team): Team => ({
  ...team,
  lineup: UNNAMED_TEAMS.away.lineup.map((standIn, index) => team.lineup[index] ?? standIn),
});

export const otherSide = (side: SideName): SideName => (side === 'away' ? 'home' : 'away');

export const sideAtBat = ({ half }: { half: 'top' | 'bottom' }): SideName =>
  half === 'top' ? 'away' : 'home';

export const isStandIn = (name: string): boolean =>
  everyoneOn(UNNAMED_TEAMS.away).some((each) => each.name === name);
