import { checkPlay } from '../core/engine/check.js';
import { resolveOn } from '../core/engine/resolve.js';
import { FULL_LIBRARY } from '../core/library.js';
import { BATTER, isOccupied } from '../core/model/bases.js';
import { isAmong, isSameJson, keysOf } from '../core/model/values.js';
import { runsToWin } from './advance.js';
import { eventOf, rescore, stopAtWinningRun } from './events/amend.js';
import { withCauses } from './events/causes.js';
import { checkEvent } from './events/check-event.js';
import type { GameEvent } from './events/event.js';
import { makeRoom, USUAL_MOVES } from './events/usual.js';
import { eventEntry } from './log.js';
import { checkSubstitution, substitutionEntry } from './players/substitute.js';
import {
  positionOf,
  type EventEntry,
  type GameRecord,
  type LogEntry,
  type PlayEntry,
  type Position,
} from './state.js';

/** What was added to a play stands for the men who are still there. An out or an error is never let go unasked. */
function carryOver(added: GameEvent, fitted: PlayEntry): GameEvent | undefined {
  const { bases } = fitted.before;
  const kept = added.moves.filter(({ from }) => from === BATTER || isOccupied(bases, from));
  if (added.moves.some((move) => !kept.includes(move) && (move.out || move.cause))) return;
  const others = eventOf(fitted).moves.filter(({ from }) => kept.every((move) => move.from !== from));
  return { ...added, moves: makeRoom(bases, [...kept, ...others]) };
}

/** The same dice and cards, read in another situation. */
function refitPlay(before: Position, entry: PlayEntry): LogEntry | undefined {
  const { bases, outs } = before;
  const play = { ...entry.play, bases, outs, inputs: { ...before.inputs, ...entry.play.inputs } };
  const chart = checkPlay(FULL_LIBRARY, play);
  const result = 'status' in chart ? chart : resolveOn(chart, play);
  if (result.status !== 'done') return;
  const fitted: PlayEntry = { type: 'play', before, play, result: withCauses(play, result) };
  if (!entry.event) return stopAtWinningRun(fitted);
  const event = bases === entry.before.bases ? entry.event : carryOver(entry.event, fitted);
  return !event || checkEvent(before, event)
    ? undefined
    : { ...fitted, event, result: rescore(fitted, event) };
}

/** Runners who went as they usually do, do so again. */
function refitEvent(before: Position, entry: EventEntry): LogEntry | undefined {
  const { batter, moves } = entry.event;
  const usual = isAmong(keysOf(USUAL_MOVES), batter) ? USUAL_MOVES[batter] : undefined;
  const wasUsual = usual && isSameJson(moves, usual(entry.before.bases));
  const event: GameEvent = wasUsual ? { ...entry.event, moves: usual(before.bases) } : entry.event;
  return checkEvent(before, event) ? undefined : eventEntry(before, event);
}

/** An entry as the next of a game whose earlier plays have changed, if it still fits. It never leaves its half inning. */
export function refit(game: GameRecord, entry: LogEntry): LogEntry | undefined {
  const before = positionOf(game);
  const was = entry.before;
  if (game.over || was.inning !== before.inning || was.half !== before.half) return;
  if (entry.type === 'substitute')
    return checkSubstitution(game, entry.substitute) ? undefined : substitutionEntry(game, entry.substitute);

  const isSameSituation = was.bases === before.bases && was.outs === before.outs;
  if (entry.type === 'edit') return isSameSituation ? { ...entry, before } : undefined;
  if (isSameSituation && runsToWin(was) === runsToWin(before)) return { ...entry, before };
  return entry.type === 'play' ? refitPlay(before, entry) : refitEvent(before, entry);
}
