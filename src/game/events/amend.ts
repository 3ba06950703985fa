import { BATTER, HOME } from '../../core/model/bases.js';
import type { Done } from '../../core/model/play.js';
import { isAmong, keysOf, pickDefined } from '../../core/model/values.js';
import { runsToWin } from '../advance.js';
import { ONE_TO_NINE, type Fielder } from '../players/teams.js';
import type { EventEntry, GameRecord, PlayEntry } from '../state.js';
import {
  basesOfResult,
  RESULT_CODES,
  type BatterResult,
  type CausedMove,
  type EventMove,
  type GameEvent,
} from './event.js';
import { scoreEvent } from './score-event.js';
import { makeRoom } from './usual.js';

export const batterResultOf = (code?: string | null): BatterResult | undefined =>
  keysOf(RESULT_CODES).find((result) => RESULT_CODES[result] === code);

function asEventMove({ from, to, out, how, cause }: CausedMove): EventMove {
  return pickDefined<EventMove>({
    from,
    to: to || 1,
    out: out || undefined,
    how: out && from !== BATTER ? (how === 'force' ? 'force' : 'tag') : undefined,
    cause: how === 'caught-stealing' ? 'steal' : cause,
  });
}

/** A play as the event that it amounts to. */
export function eventOf(entry: PlayEntry | EventEntry): GameEvent {
  if (entry.type === 'event') return entry.event;
  const { event, play, result } = entry;
  const fielder = play.inputs?.fielder;
  return (
    event ??
    pickDefined<GameEvent>({
      batter: batterResultOf(result.scoring.result),
      moves: result.moves.filter(({ from, to, out }) => out || to > from).map(asEventMove),
      fielder: isAmong(ONE_TO_NINE, fielder) ? fielder : undefined,
    })
  );
}

/** A chart's result with other moves. It keeps the chart's steps, and its line while that is still true. */
export function rescore(entry: PlayEntry, event: GameEvent): Done {
  const { before, result } = entry;
  const scored = scoreEvent(before, event);
  const isSameLine =
    scored.scoring.result === result.scoring.result && scored.outs === result.outs && !event.errors;
  const scoring = {
    ...scored.scoring,
    // The errors that were added by hand are in the event.
    error: result.scoring.error,
    line: isSameLine ? result.scoring.line : scored.scoring.line,
  };
  return { ...result, ...scored, scoring: scoring as Done['scoring'] };
}

/** A chart knows nothing of the score, so a play that ends the game may have gone too far. */
export function stopAtWinningRun(entry: PlayEntry): PlayEntry {
  const { runs, scoring } = entry.result;
  if (runs < runsToWin(entry.before) || scoring.result === 'HR') return entry;
  const result = rescore(entry, eventOf(entry));
  return result.runs === runs && result.scoring.result === scoring.result ? entry : { ...entry, result };
}

/** The batter's play that was just made, while its runners can still be sent on. */
export function openPlayOf({ log, over }: GameRecord): PlayEntry | EventEntry | undefined {
  const entry = log.at(-1);
  if (over || (entry?.type !== 'play' && entry?.type !== 'event')) return;
  return entry.result.scoring.result && entry.result.outs < 3 ? entry : undefined;
}

/** What the user adds to the play just made. */
export interface Amendment {
  /** `from` is where the runner began that play. */
  move: EventMove;
  error?: Fielder;
  isFly?: boolean;
}

function resultAfter({ batter }: GameEvent, moves: EventMove[], isFly: boolean): BatterResult | undefined {
  const bringsRunIn = moves.some(({ to, out, cause }) => to === HOME && !out && !cause);
  if (batter === 'sacrifice-fly' || (batter === 'out' && isFly)) return bringsRunIn ? 'sacrifice-fly' : 'out';
  const isRunnerOut = moves.some(({ from, to, out }) => out && from !== BATTER && to <= from + 1);
  if (batter === 'sacrifice-bunt' && isRunnerOut) return 'out';
  const isRoundTrip = moves.some(
    ({ from, to, out, cause }) => from === BATTER && to === HOME && !out && !cause,
  );
  return basesOfResult(batter) > 0 && isRoundTrip ? 'home-run' : batter;
}

export function amendEvent(entry: PlayEntry | EventEntry, { move, error, isFly }: Amendment): GameEvent {
  const event = eventOf(entry);
  const others = event.moves.filter(({ from }) => from !== move.from);
  // A force can only have been made before the batter was out.
  const listed = move.how === 'force' ? [move, ...others] : [...others, move];
  const moves = makeRoom(entry.before.bases, listed).sort((a, b) => Number(!a.out) - Number(!b.out));
  return {
    ...event,
    batter: resultAfter(event, moves, isFly ?? entry.play?.chart === 'payoff/fly-out'),
    moves,
    ...(error && { errors: [...(event.errors ?? []), error] }),
  };
}
