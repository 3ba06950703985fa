import { invalid, type Invalid } from '../../core/model/invalid.js';
import { pickDefined } from '../../core/model/values.js';
import { nameFielder } from '../../core/text/fielders.js';
import { setSituation } from '../edits.js';
import { positionOf, type GameRecord, type LogEntry } from '../state.js';
import { lineupsOf } from './lineups.js';
import { findPlayer, withPlayer, type Role } from './roster.js';
import { PITCHER, sideAtBat, type Player, type Substitution, type Team } from './teams.js';

export function checkSubstitution(
  game: GameRecord,
  { side, slot, name, position }: Substitution,
): Invalid | undefined {
  const present = lineupsOf(game)[side].order.indexOf(name) + 1;
  if (slot && present && present !== slot)
    return invalid('player', `${name} already bats at No. ${present}.`);
  if (!slot && !position) return invalid('slot', 'A substitute needs a slot in the order, or a position.');
}

function whatHeDoes(game: GameRecord, { side, slot, name, position }: Substitution): string {
  const lineups = lineupsOf(game);
  const replaced = slot && lineups[side].order[slot - 1];
  if (position === PITCHER) return 'comes in to pitch';
  if (position) return `is now ${position === 'DH' ? 'the designated hitter' : nameFielder(position)}`;
  if (replaced === name) return 'stays in the game';
  if (side !== sideAtBat(game)) return `comes in, batting No. ${slot}`;
  return lineups.runners.includes(replaced) ? 'comes in to run' : 'comes in to bat';
}

export function substitutionEntry(game: GameRecord, substitute: Substitution): LogEntry {
  const summary = `${substitute.name} ${whatHeDoes(game, substitute)}.`;
  return {
    type: 'substitute',
    before: positionOf(game),
    substitute,
    result: { ...setSituation(game, game), summary },
  };
}

/** Puts a substitute's ratings on his team. One who is there already keeps the position that he is listed at. */
export function enrol(team: Team, player: Player, bats: boolean): Team {
  const roles: Role[] = player.position !== PITCHER ? ['batter'] : bats ? ['pitcher', 'batter'] : ['pitcher'];
  return roles.reduce((enrolled, role) => {
    const known = findPlayer(enrolled, role, player.name);
    const isStarter = enrolled.lineup.includes(known) || enrolled.pitcher === known;
    const position = isStarter ? known.position : (known.position ?? player.position);
    return withPlayer(enrolled, role, pickDefined({ ...known, ...pickDefined(player), position }));
  }, team);
}
