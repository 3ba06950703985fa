import * as v from 'valibot';
import type { HouseChart } from '../../core/model/house-chart.js';
import type { Invalid } from '../../core/model/invalid.js';
import { isRecord } from '../../core/model/values.js';
import { OVERRULE, TEAMS } from '../schema.js';
import { NEW_GAME, type GameRecord, type LogEntry, type PlayEntry, type Position } from '../state.js';
import { inflateText } from './deflated.js';
import { isTooBig, tooBig, unreadable, VERSION, type Game, type SavedEntry } from './format.js';
import type { Workings } from './from-charts.js';
import { unpackLog } from './packed.js';
import { LOOKUP, type Lookup } from './lookup.js';
import { HOUSE_CHART, SAVED_ENTRY, SAVED_POSITION } from './saved-schema.js';
import { lengthenGame, SHORT_GAME } from './short-game.js';
import { teamsOfVersion1 } from './version-1.js';

/** A game whose plays have not been held against their charts. It can be shown, but not played on. */
export interface Recorded {
  game: GameRecord;
  /** By the index of its entry. Only encoded text has them. */
  readings: (Lookup | undefined)[];
}

/** The version, and then the deflated game. Editors curl the quotes round an attribute, which then lead it. */
const ENCODED = /^["“”]?g(\d+)\./;
/** What mail and editors put into a long line. */
const STRAYS = /[\s"“”″\u200b\xad]/g;

const READINGS = v.array(v.optional(LOOKUP));
const ADDED_IN_VERSION_2 = v.object({
  teams: TEAMS,
  houseCharts: v.array(HOUSE_CHART),
  overrules: v.array(OVERRULE),
});

const tooNew = () => unreadable('is from a newer version of smallball');
export const notAGame = (): Invalid => unreadable('is damaged, or is not a game');
export const damagedAt = (index: number): Invalid =>
  unreadable(`is damaged at entry ${index + 1} of its log`);

/** Gives each play its house chart. Version 1 held a copy in every play, and those become one. */
function withCharts(log: readonly SavedEntry[], charts: readonly HouseChart[] = []): LogEntry[] {
  const copies = new Map<string, unknown>();
  function shared(chart: Record<string, unknown>): unknown {
    if (typeof chart.house === 'number') return charts[chart.house];
    const text = JSON.stringify(chart);
    if (!copies.has(text)) copies.set(text, chart);
    return copies.get(text);
  }
  return log.map((entry) => {
    const chart: unknown = entry?.play?.chart;
    return isRecord(chart) ? { ...entry, play: { ...entry.play, chart: shared(chart) } } : entry;
  }) as LogEntry[];
}

type WorkOut = (entry: PlayEntry) => Workings;

/** Only JSON comes here, but none of it has been checked: what is not even shaped like a game throws. */
function check(saved: Game & { packed?: boolean }, workOut?: WorkOut): GameRecord | Invalid {
  const version: number = saved.version;
  if (version > VERSION) return tooNew();
  if (version !== 1 && version !== VERSION) return notAGame();
  const position = v.parse(SAVED_POSITION, saved.position) as Position;

  const log: LogEntry[] = [];
  for (const entry of withCharts(saved.packed ? unpackLog(saved.log) : saved.log, saved.charts)) {
    const workings = workOut && entry.type === 'play' && workOut(entry);
    const read = v.safeParse(
      SAVED_ENTRY,
      workings ? { ...entry, result: { ...workings, ...entry.result } } : entry,
    );
    if (!read.success) return damagedAt(log.length);
    log.push(read.output as LogEntry);
  }
  const game = { ...NEW_GAME, ...position, log };
  if (version === 1) return { ...game, teams: teamsOfVersion1(position, log) };
  const houseCharts = saved.keypad.map((index) => saved.charts[index]);
  return { ...game, ...v.parse(ADDED_IN_VERSION_2, { ...saved, houseCharts }) };
}

function parse(source: unknown): { json: unknown; isEncoded: boolean } | Invalid {
  if (typeof source === 'string' && isTooBig(source)) return tooBig();
  const given = typeof source === 'string' ? source.trim() : undefined;
  const [lead, version] = ENCODED.exec(given ?? '') ?? [];
  if (Number(version) > VERSION) return tooNew();
  try {
    if (!lead || !given) return { json: JSON.parse(given ?? JSON.stringify(source)), isEncoded: false };
    const text = inflateText(given.slice(lead.length).replace(STRAYS, ''));
    return text === undefined ? tooBig() : { json: JSON.parse(text), isEncoded: true };
  } catch {
    return unreadable(lead ? 'is cut off or damaged' : 'is damaged: it is not JSON');
  }
}

/**
 * Reads a saved game, its JSON text or its encoded text, and needs no chart to do it. Encoded text leaves out
 * the charts' steps, which `workOut` can supply.
 */
export function readRecorded(
  source: unknown,
  workOut: WorkOut = () => ({ path: [], steps: [] }),
): Recorded | Invalid {
  const parsed = parse(source);
  if ('status' in parsed) return parsed;
  try {
    const short = parsed.isEncoded ? SHORT_GAME.read(parsed.json) : undefined;
    const saved = short && lengthenGame(short);
    if (short && !saved) return tooBig();
    const game = saved ? check(saved, workOut) : check(parsed.json as Game);
    const readings = v.parse(READINGS, short?.log.map(({ reading }) => reading) ?? []);
    return 'status' in game ? game : { game, readings };
  } catch {
    return notAGame();
  }
}
