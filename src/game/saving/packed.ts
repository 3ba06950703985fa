import { isSameJson, pickDefined } from '../../core/model/values.js';
import type { GameRecord, LogEntry, Position } from '../state.js';
import { isTooBig, saveAllButLog, saveEntry, saveGame, type Game, type SavedEntry } from './format.js';

/** The fields of a value that differ from what a reader would expect. */
export const difference = <Value extends object>(value: Value, expected?: Partial<Value>): Partial<Value> =>
  pickDefined(value, (key) => !isSameJson(value[key], expected?.[key]));

/** An entry is put into text once, so a save costs little more in a long game than in a short one. */
const written = new WeakMap<LogEntry, { previous?: LogEntry; before: string; rest: string }>();

function textOf(entry: LogEntry, previous: LogEntry | undefined, charts: Game['charts']) {
  const known = written.get(entry);
  // A house chart's index depends on the entries before it.
  if (known && known.previous === previous && typeof entry.play?.chart !== 'object') return known;
  const { before, ...rest } = saveEntry(entry, charts);
  const changed = JSON.stringify(difference(before, previous?.before));
  const text = { previous, before: changed, rest: JSON.stringify(rest).slice(1, -1) };
  written.set(entry, text);
  return text;
}

/**
 * A game as storage holds it. Each `before` is cut to what has changed since the last, and an entry that is
 * otherwise `like` an earlier one gives only that one's index.
 */
export function packGame(game: GameRecord): string {
  const saved = saveAllButLog(game);
  const firsts = new Map<string, number>();
  const entries = game.log.map((entry, index) => {
    const { before, rest } = textOf(entry, game.log[index - 1], saved.charts);
    const like = firsts.get(rest);
    if (like === undefined) firsts.set(rest, index);
    return `{"before":${before},${like === undefined ? rest : `"like":${like}`}}`;
  });
  return `${JSON.stringify({ ...saved, packed: true }).slice(0, -1)},"log":[${entries.join()}]}`;
}

export function unpackLog(log: readonly (SavedEntry & { like?: number })[]): SavedEntry[] {
  let before: Position;
  return log.map((entry) => {
    before = { ...before, ...entry.before };
    return { ...(log[entry.like ?? -1] ?? entry), before };
  });
}

/** A game as a file. One that would be too big to open again is packed. */
export function gameAsFile(game: GameRecord): string {
  const text = JSON.stringify(saveGame(game));
  return isTooBig(text) ? packGame(game) : text;
}
