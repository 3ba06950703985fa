import { INPUTS, type Inputs } from '../core/model/inputs.js';
import { keysOf, pickDefined } from '../core/model/values.js';
import { advance } from './advance.js';
import type { GameEvent } from './events/event.js';
import { scoreEvent } from './events/score-event.js';
import { lineupsOf } from './players/lineups.js';
import { withCurrentPlayers, teamsKnowing } from './players/ratings.js';
import { sideAtBat } from './players/teams.js';
import { positionOf, type EventEntry, type GameRecord, type LogEntry, type Position } from './state.js';

export const eventEntry = (before: Position, event: GameEvent): EventEntry => ({
  type: 'event',
  before,
  event,
  result: scoreEvent(before, event),
});

/** The ratings that were given for an entry, which the game did not know before it. */
export const ratingsTypedFor = ({ before, play }: LogEntry): Inputs =>
  pickDefined(
    play?.inputs,
    (name) => INPUTS[name].kind === 'rating' && play?.inputs?.[name] !== before.inputs[name],
  );

/** A pinch hitter starts afresh: what limited the man he replaces does not limit him. */
function afterSubstitution(game: GameRecord, entry: LogEntry): Position {
  const position = positionOf(game);
  if (entry.type !== 'substitute') return position;
  const { side, slot, name } = entry.substitute;
  const lineups = lineupsOf(game);
  if (slot !== lineups[side].up + 1 || name === lineups.dueUp(side)) return position;
  const fresh = (inputs: Inputs) =>
    pickDefined(inputs, (input) => input !== 'misses' && INPUTS[input].holder !== 'batter');
  return side === sideAtBat(game)
    ? { ...position, inputs: fresh(position.inputs) }
    : { ...position, waiting: { ...position.waiting, inputs: fresh(position.waiting.inputs) } };
}

/** Logs an entry, and goes on from where it ended. */
export function append(game: GameRecord, entry: LogEntry): GameRecord {
  const position = entry.type === 'substitute' ? afterSubstitution(game, entry) : advance(entry);
  return withCurrentPlayers({ ...game, ...position, log: [...game.log, entry] });
}

/** The game as it stood before one of its entries, without the ratings that were typed for that. */
export function rewind(game: GameRecord, index: number): GameRecord {
  const entry = game.log[index];
  if (!entry) return game;
  const earlier = { ...game, ...entry.before, log: game.log.slice(0, index) };
  const typed = ratingsTypedFor(entry);
  const known = withCurrentPlayers(earlier).inputs;
  // One that has been changed since is no longer that entry's doing.
  const stale = keysOf(typed).filter((name) => known[name] === typed[name]);
  const forgotten = Object.fromEntries(stale.map((name) => [name, entry.before.inputs[name]]));
  const rewound = withCurrentPlayers({ ...earlier, teams: teamsKnowing(earlier, forgotten) });
  return { ...rewound, inputs: { ...entry.before.inputs, ...rewound.inputs } };
}
