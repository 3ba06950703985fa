import type { InputName, Inputs } from '../../core/model/inputs.js';
import { pickDefined } from '../../core/model/values.js';
import type { GameRecord, Position, BattingSide } from '../state.js';
import { lineupsOf, type Lineups } from './lineups.js';
import { findPlayer, withPlayer, type Role } from './roster.js';
import { otherSide, sideAtBat, standInName, type SideName, type Teams } from './teams.js';

export const RATINGS = ['run', 'dp', 'bunt', 'e'] as const;
export type Rating = (typeof RATINGS)[number];

/** The chart input whose values each of a player's ratings takes. */
export const INPUT_OF = { run: 'batterRun', dp: 'batterDp', bunt: 'buntGrade', e: 'catcherE' } as const;

interface Holder {
  input: InputName;
  rating: Rating;
  side: SideName;
  role: Role;
  name: string;
}

/** Whose rating each input is while a side bats. One whose player is not known is left out. */
export function holdersOf(
  lineups: Readonly<Lineups>,
  batting: SideName,
  runners = lineups.runners,
): Holder[] {
  const fielding = otherSide(batting);
  const batter = lineups.dueUp(batting);
  const { pitcher } = lineups[fielding];
  const holder = (input: InputName, rating: Rating, side: SideName, name?: string, role: Role = 'batter') =>
    name ? [{ input, rating, side, name, role }] : [];
  return [
    holder('batterRun', 'run', batting, batter),
    holder('batterDp', 'dp', batting, batter),
    holder('buntGrade', 'bunt', batting, batter),
    holder('runner1Run', 'run', batting, runners[1]),
    holder('runner2Run', 'run', batting, runners[2]),
    holder('runner3Run', 'run', batting, runners[3]),
    holder('pitcherDp', 'dp', fielding, pitcher, 'pitcher'),
    holder('pitcherE', 'e', fielding, pitcher, 'pitcher'),
    holder('catcherE', 'e', fielding, lineups.fielderAt(fielding, 2)),
    holder('firstBaseE', 'e', fielding, lineups.fielderAt(fielding, 3)),
    holder('thirdBaseE', 'e', fielding, lineups.fielderAt(fielding, 5)),
  ].flat();
}

/** Keeps each of these ratings with its player. One that is present but undefined is forgotten. */
export function learnRatings(teams: Teams, holders: Holder[], inputs: Inputs): Teams {
  return holders.reduce((learnt, { input, rating, side, role, name }) => {
    const player = findPlayer(learnt[side], role, name);
    if (!(input in inputs) || player[rating] === inputs[input]) return learnt;
    const rated = pickDefined({ ...player, [rating]: inputs[input] });
    return { ...learnt, [side]: withPlayer(learnt[side], role, rated) };
  }, teams);
}

export const teamsKnowing = (game: GameRecord, inputs: Inputs): Teams =>
  learnRatings(game.teams, holdersOf(lineupsOf(game), sideAtBat(game)), inputs);

function sideFrom(
  carried: BattingSide,
  teams: Teams,
  lineups: Readonly<Lineups>,
  side: SideName,
  runners: Lineups['runners'],
): BattingSide {
  const { up, pinchHitters, buntedForHit } = lineups[side];
  const batter = lineups.dueUp(side);
  const ratings = holdersOf(lineups, side, runners).map(({ input, rating, side, role, name }) => [
    input,
    findPlayer(teams[side], role, name)[rating],
  ]);
  const inputs: Inputs = { ...carried.inputs, ...Object.fromEntries(ratings) };
  if (pinchHitters.has(batter)) inputs.pinchHitter = true;
  if (buntedForHit.has(batter)) inputs.buntedForHit = true;
  return {
    inputs: pickDefined(inputs),
    batter: batter === standInName(up + 1) ? '' : batter,
    bunted: carried.bunted,
  };
}

/** A position whose batter, ratings and limits are those of the players in the game. */
export function withPlayers<At extends Position>(position: At, teams: Teams, lineups: Readonly<Lineups>): At {
  const batting = sideAtBat(position);
  return {
    ...position,
    ...sideFrom(position, teams, lineups, batting, lineups.runners),
    waiting: sideFrom(position.waiting, teams, lineups, otherSide(batting), []),
  };
}

/** The game after a change to its log or its teams. */
export const withCurrentPlayers = (game: GameRecord): GameRecord =>
  withPlayers(game, game.teams, lineupsOf({ ...game, batter: '' }));
