import { holdersAt } from '../../../game/following/position.js';
import type { Scorebook } from '../../../game/following/scorebook.js';
import { isKnown } from '../../../game/players/renaming.js';
import { checkHappening } from '../../../game/recording/check.js';
import { abbreviatePosition } from '../../../game/players/team-text.js';
import {
  findPlayer,
  playersOf,
  RATINGS,
  type Rating,
  type Role,
  ONE_TO_NINE,
  otherSide,
  PITCHER,
  sideAtBat,
  SIDES,
  type Player,
  type SideName,
  type Slot,
} from '../../../game/model/teams.js';
import type { StoreState } from '../../../game/store/state.js';
import { playerForm } from './player-form.js';
import { opens, type Key, type KeypadHandle, type ScreenOf } from './screen.js';

/** No classic chart reads a rating. */
const ratingsOf = ({ ruleset }: Scorebook, role: Role): readonly Rating[] =>
  ruleset === 'classic' ? [] : role === 'pitcher' ? ['dp', 'e'] : RATINGS;

function freeName(game: Scorebook, side: SideName, job: string): string {
  let name = job;
  for (let number = 2; isKnown(game, side, name); number++) name = `${job} ${number}`;
  return name;
}

/** The ratings that the page's presets give a player where he now stands. */
export function presetsFor({ game, setup }: StoreState, side: SideName, name: string): Partial<Player> {
  const his = holdersAt(game.now).filter((each) => each.side === side && each.name === name);
  return Object.fromEntries(his.map(({ rating, input }) => [rating, setup.presets.inputs[input]]));
}

/** Names a player who is in the game, or changes his ratings. */
export const playerScreen =
  (side: SideName, role: Role, name: string): ScreenOf =>
  (pad) => {
    const { game } = pad.state;
    function submit(player: Player): void {
      if (player.name !== name && isKnown(game, side, player.name))
        return pad.tell(
          `${player.name} is on this team already. To bring him in, use More and make a change.`,
        );
      pad.dispatch({ type: 'edit-player', side, role, name, player });
      pad.close();
    }
    const player = findPlayer(game.teams[side], role, name);
    const pitcher = game.now[otherSide(side)].pitcher;
    return {
      title: name,
      keys: [],
      options:
        role === 'batter'
          ? [opens(pad, `Facing ${pitcher}…`, playerScreen(otherSide(side), 'pitcher', pitcher))]
          : [],
      form: playerForm({
        player,
        ratings: ratingsOf(game, role),
        presets: presetsFor(pad.state, side, name),
        standIn: name,
        action: 'Save',
        submit,
      }),
    };
  };

interface Change {
  job: string;
  side: SideName;
  role: Role;
  slot?: Slot;
  position?: Player['position'];
}

function substitute(pad: KeypadHandle, { side, slot, position }: Change, given: Player): void {
  const player = { ...given, position: position ?? given.position };
  const problem = checkHappening(pad.state.game.now, {
    type: 'substitute',
    substitute: { side, slot, ...player },
  });
  if (problem) pad.tell(problem.message);
  else pad.dispatch({ type: 'substitute', side, slot, player });
}

const newcomerScreen =
  (change: Change): ScreenOf =>
  (pad) => {
    const { game } = pad.state;
    const standIn = freeName(game, change.side, change.job);
    const submit = (player: Player) => substitute(pad, change, player);
    const form = playerForm({
      player: { name: standIn },
      ratings: ratingsOf(game, change.role),
      standIn,
      action: 'Send him in',
      submit,
    });
    return { title: change.job, keys: [], form };
  };

/** The reserves who have not played, or with none of them the form for a new man. */
const substituteScreen =
  (change: Change): ScreenOf =>
  (pad) => {
    const { game } = pad.state;
    const { used } = game.now[change.side];
    const reserves = playersOf(game.teams[change.side], change.role).filter(
      ({ name }) => !used.includes(name),
    );
    if (reserves.length === 0) return newcomerScreen(change)(pad);
    const keys = reserves.map(({ name }): Key => ({
      label: name,
      tone: 'plain',
      press: () => substitute(pad, change, { name }),
    }));
    return {
      title: `${change.job}: who?`,
      columns: 3,
      keys: [...keys, opens(pad, 'Someone else', newcomerScreen(change))],
    };
  };

export const pinchScreen = (job: string, side: SideName, slot: Slot): ScreenOf =>
  substituteScreen({ job, side, slot, role: 'batter' });

const positionKeys = (choose: (position: Player['position']) => void): Key[] =>
  [...ONE_TO_NINE, 'DH' as const].map((position) => ({
    label: abbreviatePosition(position),
    press: () => choose(position),
  }));

/** The man in a slot changes his position, or another takes the slot and a position. */
const positionScreen =
  (side: SideName, slot: Slot, name: string): ScreenOf =>
  (pad) => {
    const changeTo = (position: Player['position']): Change => ({
      job: 'Substitute',
      side,
      slot,
      position,
      role: position === PITCHER ? 'pitcher' : 'batter',
    });
    const replacement: ScreenOf = () => ({
      title: 'Where does the new man play?',
      columns: 5,
      keys: positionKeys((position) => pad.open(substituteScreen(changeTo(position)))),
    });
    return {
      title: `${name} moves to`,
      columns: 5,
      options: [opens(pad, 'Replace him…', replacement)],
      keys: positionKeys((position) => substitute(pad, changeTo(position), { name })),
    };
  };

const orderScreen =
  (side: SideName): ScreenOf =>
  (pad) => {
    const { game } = pad.state;
    const { order } = game.now[side];
    const keys = ONE_TO_NINE.map((slot) => {
      const name = order[slot - 1] ?? '';
      return opens(pad, name, positionScreen(side, slot, name));
    });
    const options = SIDES.map((each) => ({
      ...opens(pad, game.teams[each].name, orderScreen(each)),
      isOn: each === side,
    }));
    return { title: 'Change whom?', columns: 3, options, keys };
  };

export function changeKeys(pad: KeypadHandle): Key[] {
  const { game } = pad.state;
  const batting = sideAtBat(game);
  const side = otherSide(batting);
  const lineups = game.now;
  const relief = {
    job: 'Reliever',
    side,
    role: 'pitcher',
    slot: lineups[side].pitcherSlot,
    position: PITCHER,
  } as const;
  return [
    opens(pad, 'Reliever', substituteScreen(relief)),
    opens(pad, 'Pinch hitter', pinchScreen('Pinch hitter', batting, (lineups[batting].up + 1) as Slot)),
    opens(pad, 'Change in the field', orderScreen(side)),
  ];
}
