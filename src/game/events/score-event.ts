import { BATTER, HOME, makeBases, runnersOn, type Base, type Situation } from '../../core/model/bases.js';
import type { Effect } from '../../core/model/play.js';
import { runsToWin } from '../advance.js';
import type { Position } from '../state.js';
import { describeEvent, lineOfEvent } from './describe-event.js';
import {
  basesOfResult,
  HITS,
  RESULT_CODES,
  type BatterResult,
  type CausedMove,
  type EventResult,
  type GameEvent,
} from './event.js';

const NO_AT_BAT: BatterResult[] = ['walk', 'hit-by-pitch', 'interference', 'sacrifice-bunt', 'sacrifice-fly'];

const isForcedOut = ({ from, out, how }: CausedMove) => out && from !== BATTER && how === 'force';

/** Those who crossed the plate, lead runner first. */
export const crossers = (moves: readonly CausedMove[]): CausedMove[] =>
  moves.filter(({ to, out }) => to === HOME && !out).sort((a, b) => b.from - a.from);

/** The outs in order, each with its kind, and then everyone else, lead runner first. */
function everyMove({ bases }: Situation, { batter, moves }: GameEvent): CausedMove[] {
  const players = batter ? [...runnersOn(bases), BATTER as 0] : runnersOn(bases);
  const isBatterRunning = batter !== 'strikeout' && batter !== 'sacrifice-fly';
  let alive = players;
  const putOuts = moves
    .filter(({ out }) => out)
    .map((move): CausedMove => {
      const { from, to, cause } = move;
      const isForced = alive.filter((other) => other < from).length === from && to === from + 1;
      alive = alive.filter((other) => other !== from);
      if (from === BATTER) return { ...move, out: true };
      return {
        ...move,
        out: true,
        how: move.how ?? (isForced && isBatterRunning && !cause ? 'force' : 'tag'),
      };
    });
  const safe = alive.map((from): CausedMove => {
    const { to = from, cause } = moves.find((move) => move.from === from) ?? {};
    return { from, to, out: false, ...(cause && { cause }) };
  });
  return [...putOuts, ...safe];
}

/** No run counts when the third out is a force, the batter before first base, or a runner ahead. */
function runsThatCount(moves: CausedMove[], thirdOut: CausedMove | undefined, batter?: BatterResult) {
  if (!thirdOut) return crossers(moves);
  const isShortOfFirst = thirdOut.from === BATTER && thirdOut.to === 1 && basesOfResult(batter) === 0;
  if (isForcedOut(thirdOut) || isShortOfFirst) return [];
  return crossers(moves).filter(({ from }) => from > thirdOut.from);
}

/** The game ends as the winning run scores, so nobody behind it gets further than that runner ran. */
function stopBehind(winner: CausedMove, moves: CausedMove[]): CausedMove[] {
  let ahead: number = HOME;
  return moves.map((move) => {
    if (move.out || move.from >= winner.from) return move;
    ahead = Math.min(move.to, ahead - 1, move.from + HOME - winner.from);
    return { ...move, to: ahead as Base };
  });
}

function runsBattedIn(outsBefore: number, scorers: CausedMove[], batter?: BatterResult): number {
  if (!batter || batter === 'strikeout') return 0;
  const batted = scorers.filter(({ cause }) => !cause);
  return batter === 'error'
    ? batted.filter(({ from }) => from === 3 && outsBefore < 2).length
    : batted.length;
}

/** Applies the rules of baseball, and the scorer's, to an event that `checkEvent` has passed. */
export function scoreEvent(before: Position, event: GameEvent): EventResult {
  let moves = everyMove(before, event);
  const putOuts = moves.filter(({ out }) => out);
  const outs = (before.outs + putOuts.length) as Effect['outs'];
  const hasForce = putOuts.some(isForcedOut);
  let batter = hasForce && basesOfResult(event.batter) > 0 ? 'fielders-choice' : event.batter;
  let scorers = runsThatCount(moves, outs > 2 ? putOuts.at(-1) : undefined, batter);

  const needed = runsToWin(before);
  const winner = scorers[needed - 1];
  if (winner && batter !== 'home-run') {
    scorers = scorers.slice(0, needed);
    moves = stopBehind(winner, moves);
    batter = HITS[Math.min(basesOfResult(batter), HOME - winner.from) - 1] ?? batter;
  }

  const isForcedDouble = hasForce && putOuts.length > 1;
  const scored = { ...event, batter, moves, outs, runs: scorers.length, isWalkOff: winner !== undefined };
  return {
    moves,
    bases: makeBases(outs > 2 ? [] : moves.filter(({ out }) => !out).map(({ to }) => to)),
    outs,
    runs: scorers.length,
    scoring: {
      result: batter ? RESULT_CODES[batter] : null,
      atBat: batter !== undefined && !NO_AT_BAT.includes(batter),
      rbi: isForcedDouble ? 0 : runsBattedIn(before.outs, scorers, batter),
      gidp: isForcedDouble && putOuts.length === 2,
      error: batter === 'error' || Boolean(event.errors?.length),
      line: lineOfEvent(scored),
    },
    summary: describeEvent(scored),
  };
}
