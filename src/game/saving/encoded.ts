import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { checkPlay } from '../../core/engine/check.js';
import { resolveOn } from '../../core/engine/resolve.js';
import { FULL_LIBRARY } from '../../core/library.js';
import { isSameJson, pickDefined } from '../../core/model/values.js';
import { advance } from '../advance.js';
import { setSituation } from '../edits.js';
import { rescore } from '../events/amend.js';
import { withCauses } from '../events/causes.js';
import { scoreEvent } from '../events/score-event.js';
import { Lineups } from '../players/lineups.js';
import { withPlayers } from '../players/ratings.js';
import type { Teams } from '../players/teams.js';
import type { GameState, LogEntry, Position } from '../state.js';
import { MAX_FILE_BYTES, saveAllButLog, saveEntry, VERSION, type Game } from './format.js';
import { difference } from './packed.js';

/** The version, and then the game as deflated JSON in the base 64 of addresses. */
export const ENCODED = /^g(\d+)\.([\w-]*)$/;

/** Deflate makes at most about a thousand bytes of one, so a step of this size cannot go far past the limit. */
const INFLATE_STEP = 1024;

/** What a chart decided is always written, so that a later change to the chart cannot change the game. */
const FACTS = ['moves', 'bases', 'outs', 'runs', 'scoring'];

/** Says where each entry will start from, so that only a surprise is written. */
function positionsOf(teams: Teams): (entry: LogEntry) => Position {
  const lineups = new Lineups(teams);
  return (entry) => {
    lineups.follow(entry);
    return withPlayers(advance(entry), teams, lineups);
  };
}

/** The result that an entry's own play or event gives today. */
function expectedResult(entry: LogEntry): Partial<LogEntry['result']> {
  const { before } = entry;
  if (entry.type === 'event') return scoreEvent(before, entry.event);
  if (entry.type !== 'play') return setSituation(before, before);
  const chart = checkPlay(FULL_LIBRARY, entry.play);
  const result = 'status' in chart ? chart : resolveOn(chart, entry.play);
  if (result.status !== 'done') return {};
  return entry.event ? rescore({ ...entry, result }, entry.event) : withCauses(entry.play, result);
}

const factsOf = (result: object) => pickDefined(result, (key) => FACTS.includes(key));

/** A game as short text that is safe in an attribute or an address. */
export function encode(game: GameState): string {
  const rest = saveAllButLog(game);
  const positionAfter = positionsOf(game.teams);
  let expected: Position | undefined;
  const log = game.log.map((entry) => {
    const { bases, outs } = entry.before;
    const { play, ...saved } = saveEntry(entry, rest.charts);
    const usual = expectedResult(entry);
    const isOnChart = play && play.chart !== 'basic/at-bat';
    const before = difference(entry.before, expected);
    expected = positionAfter(entry);
    return {
      ...saved,
      before,
      play: play && difference(play, { bases, outs }),
      result: { ...(isOnChart && factsOf(entry.result)), ...difference(entry.result, usual) },
    };
  });
  const bytes = deflateSync(strToU8(JSON.stringify({ ...rest, log })), { level: 9 });
  const base64 = btoa(strFromU8(bytes, true));
  return `g${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The JSON inside, or undefined as soon as that is over the limit. Damaged text throws. */
export function inflateText(base64: string): string | undefined {
  const bytes = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const stream = new Inflate((chunk) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: true });
  });
  for (let at = 0; at < bytes.length; at += INFLATE_STEP) {
    stream.push(bytes.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= bytes.length);
    if (size > MAX_FILE_BYTES) return;
  }
  return text;
}

/** Fills in what `encode` left out. Nothing has been checked yet, so a damaged log may throw. */
export function expandLog({ teams }: Game, log: readonly LogEntry[]): LogEntry[] {
  const positionAfter = positionsOf(teams);
  let expected: Position | undefined;
  return log.map((short) => {
    const before = { ...expected, ...short.before };
    const { bases, outs } = before;
    const play = short.play && { ...{ bases, outs }, ...short.play };
    const entry = { ...short, before, ...(play && { play }) } as LogEntry;
    const usual = expectedResult(entry);
    const result = { ...usual, ...short.result };
    // Words are taken from today's chart only while it gives the result that was recorded.
    const isOutdated =
      entry.type === 'play' && !isSameJson(factsOf(result), factsOf(usual)) && !short.result.summary;
    const words = isOutdated && { status: 'done', path: [], steps: [], summary: 'As recorded.' };
    const whole = { ...entry, result: { ...result, ...words } } as LogEntry;
    expected = positionAfter(whole);
    return whole;
  });
}
