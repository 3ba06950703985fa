import * as v from 'valibot';
import { compileHouseChart } from '../../core/house/compile.js';
import type { HouseChart } from '../../core/model/house-chart.js';
import type { Invalid } from '../../core/model/invalid.js';
import { isRecord } from '../../core/model/values.js';
import { OVERRULE, TEAMS } from '../schema.js';
import { NEW_GAME, type GameState, type LogEntry, type Position } from '../state.js';
import type { Store } from '../store.js';
import { ENCODED, expandLog, inflateText } from './encoded.js';
import { isTooBig, tooBig, unreadable, VERSION, type Game, type SavedEntry } from './format.js';
import { unpackLog } from './packed.js';
import { SAVED_ENTRY, SAVED_POSITION } from './saved-schema.js';
import { teamsOfVersion1 } from './version-1.js';

const HOUSE_CHART = v.custom<HouseChart>((chart) => !('status' in compileHouseChart(chart)));
const ADDED_IN_VERSION_2 = v.object({
  teams: TEAMS,
  houseCharts: v.array(HOUSE_CHART),
  overrules: v.array(OVERRULE),
});

const tooNew = () => unreadable('is from a newer version of smallball');
export const notAGame = (): Invalid => unreadable('is damaged, or is not a game');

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

/** Only JSON comes here, but none of it has been checked: what is not even shaped like a game throws. */
function check(saved: Game & { packed?: boolean }, wasEncoded: boolean): GameState | Invalid {
  const version: number = saved.version;
  if (version > VERSION) return tooNew();
  if (version !== 1 && version !== VERSION) return notAGame();
  const position = v.parse(SAVED_POSITION, saved.position) as Position;
  const entries = withCharts(saved.packed ? unpackLog(saved.log) : saved.log, saved.charts);

  const log: LogEntry[] = [];
  for (const entry of wasEncoded ? expandLog(saved, entries) : entries) {
    const read = v.safeParse(SAVED_ENTRY, entry);
    if (!read.success) return unreadable(`is damaged at entry ${log.length + 1} of its log`);
    log.push(read.output as LogEntry);
  }
  const game = { ...NEW_GAME, ...position, log };
  if (version === 1) return { ...game, teams: teamsOfVersion1(position, log) };
  const houseCharts = saved.keypad.map((index) => saved.charts[index]);
  return { ...game, ...v.parse(ADDED_IN_VERSION_2, { ...saved, houseCharts }) };
}

/** Reads a saved game, its JSON text or its encoded text. Results are taken as recorded. */
export function openGame(source: unknown): GameState | Invalid {
  if (typeof source === 'string' && isTooBig(source)) return tooBig();
  const [, version, packed] = (typeof source === 'string' && ENCODED.exec(source.trim())) || [];
  if (Number(version) > VERSION) return tooNew();
  let saved;
  try {
    const text = packed
      ? inflateText(packed)
      : typeof source === 'string'
        ? source.trim()
        : JSON.stringify(source);
    if (packed && text === undefined) return tooBig();
    saved = JSON.parse(text ?? '');
  } catch {
    return unreadable(version ? 'is cut off or damaged' : 'is damaged: it is not JSON');
  }
  try {
    return check(saved, packed !== undefined);
  } catch {
    return notAGame();
  }
}

/** Makes a saved game the store's. The one under way goes on the shelf. */
export function loadGame(store: Store, source: unknown, shelfId?: string): Invalid | undefined {
  const game = openGame(source);
  if ('status' in game) return game;
  store.dispatch({ type: 'open', game, shelfId });
}
