import * as v from 'valibot';
import { invalid, type Invalid } from '../core/model/invalid.js';
import type { Refused } from '../core/model/play.js';
import { copyJson, isRecord } from '../core/model/values.js';
import { notAccepted } from '../core/text/messages.js';
import { GAME_OVER } from '../core/text/refusals.js';
import type { GameChange } from './game-change.js';
import { checkEvent } from './events/check-event.js';
import type { GameEvent } from './events/event.js';
import { describeEntry } from './telling/entries.js';
import { reduceGame } from './game-reducer.js';
import { everyoneOn } from './players/roster.js';
import { checkSubstitution } from './players/substitute.js';
import type { Player, SideName, Slot, Team } from './players/teams.js';
import { completePlay, type PartialPlay } from './record.js';
import { EVENT, OVERRULE, PLAYER, readWith, SIDE, SLOT, TEAM } from './schema.js';
import type { Overrule } from './state.js';
import type { StoreState } from './store-state.js';

/** What adds an entry to the log. */
export type EntryAction =
  | { type: 'play'; play: PartialPlay }
  | ({ type: 'event' } & GameEvent)
  | { type: 'substitute'; side: SideName; slot?: Slot; player: Player };

/** What a program can do to a game. */
export type Action =
  | EntryAction
  | { type: 'team'; side: SideName; team: Team }
  | ({ type: 'overrule' } & Overrule)
  | { type: 'correct'; index: number; action?: EntryAction; drop?: boolean }
  | { type: 'undo' };

const ENTRY_TYPES = ['play', 'event', 'substitute'];
const SUBSTITUTE = v.object({ side: SIDE, slot: v.optional(SLOT), player: PLAYER }, 'a side and a player');
const NEW_TEAM = v.object({ side: SIDE, team: TEAM }, 'a side and a team');

type Plan = GameChange[] | Refused | Invalid;

function planPlay(state: StoreState, given: PartialPlay): Plan {
  if (!isRecord(given)) return notAccepted('play', given, 'an object with a chart');
  const { play, result, call } = completePlay(state, given);
  if (result.status === 'needs') {
    const { name, label } = result.input;
    return invalid(name, `This play needs ${name} (${label}) among its inputs.`);
  }
  if (result.status !== 'done') return result;
  return play ? [{ type: 'record', finished: copyJson({ play, result, call }) }] : [];
}

function planEntry(state: StoreState, action: EntryAction): Plan {
  const { game } = state;
  if (action.type === 'play') return planPlay(state, action.play);
  if (game.over) return { ...GAME_OVER };
  if (action.type === 'event') {
    const read = readWith(EVENT, action, 'action');
    if ('status' in read) return read;
    return checkEvent(game, read.value) ?? [{ type: 'event', event: copyJson(read.value) }];
  }
  const read = readWith(SUBSTITUTE, action, 'action');
  if ('status' in read) return read;
  const { side, slot, player } = copyJson(read.value);
  return checkSubstitution(game, { side, slot, ...player }) ?? [{ type: 'substitute', side, slot, player }];
}

function planCorrection(state: StoreState, { index, action, drop }: Action & { type: 'correct' }): Plan {
  if (!Number.isInteger(index) || !state.game.log[index])
    return notAccepted('index', index, 'the index of an entry in the log');
  if (action !== undefined && !ENTRY_TYPES.includes(action?.type))
    return notAccepted('action', action, ENTRY_TYPES);
  const reopen: GameChange = { type: 'reopen', index };
  const replacement = action ? planEntry(reduceGame(state, reopen), action) : [];
  if ('status' in replacement) return replacement;

  const changes: GameChange[] = [reopen, ...replacement, { type: 'resume' }];
  let next = changes.reduce(reduceGame, state);
  while (next.correction?.later[0]) {
    const misfit = describeEntry(next.correction.later[0]);
    if (drop !== true)
      return invalid(
        'drop',
        `A later play would no longer fit. Set drop to leave out such plays as: ${misfit}`,
      );
    const skip: GameChange = { type: 'resume', drop: 1 };
    changes.push(skip);
    next = reduceGame(next, skip);
  }
  return changes;
}

/** The changes to a store that a program's action comes to, or why there are none. */
export function plan(state: StoreState, action: Action): Plan {
  switch (action?.type) {
    case 'play':
    case 'event':
    case 'substitute':
      return planEntry(state, action);
    case 'correct':
      return planCorrection(state, action);
    case 'undo':
      return [{ type: 'undo' }];
    case 'team': {
      const read = readWith(NEW_TEAM, action, 'action');
      return 'status' in read ? read : [{ type: 'set-team', ...copyJson(read.value) }];
    }
    case 'overrule': {
      const read = readWith(OVERRULE, action, 'action');
      if ('status' in read) return read;
      const { side, pitcher, er, win } = read.value;
      if (!everyoneOn(state.game.teams[side]).some(({ name }) => name === pitcher))
        return notAccepted('pitcher', pitcher, 'the name of one of that side’s pitchers');
      const rulings = win === undefined ? [{ er }] : er === undefined ? [{ win }] : [{ er }, { win }];
      return rulings.map((ruling) => ({
        type: 'overrule',
        overrule: copyJson({ side, pitcher, ...ruling }),
      }));
    }
    default:
      return notAccepted('type', (action as Partial<Action> | undefined)?.type, [
        ...ENTRY_TYPES,
        'team',
        'overrule',
        'correct',
        'undo',
      ]);
  }
}
