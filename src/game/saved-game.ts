import { checkPlay, checkPresets, checkSituation } from '../core/engine/check.js';
import { FULL_LIBRARY } from '../core/library.js';
import { invalid, type Invalid } from '../core/model/invalid.js';
import { RULESETS } from '../core/model/play.js';
import { isAmong, isRecord } from '../core/model/values.js';
import { NEW_GAME, positionOf, type GameState, type LogEntry, type Position } from './state.js';
import type { Store } from './store.js';

export const MAX_FILE_BYTES = 5 * 1024 * 1024;

/** A game as it is stored and downloaded. */
export interface SavedGame {
  version: 1;
  position: Position;
  log: readonly LogEntry[];
}

export const saveGame = (state: GameState): SavedGame => ({
  version: 1,
  position: positionOf(state),
  log: state.log,
});

export const unreadable = (cause: string): Invalid => invalid('game', `This saved game ${cause}.`);

/** Whether a value has the model's fields and types. A list's first item is the model of all, or else text is. */
const fits = (value: unknown, model: unknown): boolean =>
  Array.isArray(model)
    ? Array.isArray(value) && value.every((item) => fits(item, model[0] ?? ''))
    : isRecord(model)
      ? isRecord(value) && Object.keys(model).every((key) => fits(value[key], model[key]))
      : typeof value === typeof model;

const POSITION = { ...positionOf(NEW_GAME), score: { away: [0], home: [0] } };
const EDIT = { moves: [{ from: 0, to: 0, out: true }], outs: 0, runs: 0, summary: '' };
const DONE = { steps: [{ text: '' }], scoring: { line: '' } };

/** The home side has not begun its half of an inning that is in the top. */
const hasEveryInning = ({ score, inning, half }: Position): boolean =>
  score.away.length === inning && score.home.length === (half === 'top' ? inning - 1 : inning);

const isPosition = (position: Position): boolean =>
  fits(position, POSITION) &&
  isAmong(RULESETS, position.ruleset) &&
  isAmong(['top', 'bottom'], position.half) &&
  hasEveryInning(position) &&
  !(checkSituation(position) ?? checkPresets(position) ?? checkPresets(position.waiting));

const isEntry = (entry: LogEntry): boolean =>
  fits(entry?.result, EDIT) &&
  isPosition(entry.before) &&
  !checkSituation({ ...entry.result, outs: 0 }) &&
  (!entry.play || (fits(entry.result, DONE) && !('status' in checkPlay(FULL_LIBRARY, entry.play))));

/** Reads a saved game or its JSON text. Results are taken as recorded, never worked out again. */
export function readGame(source: unknown): GameState | Invalid {
  let saved;
  try {
    const text = typeof source === 'string' ? source : JSON.stringify(source);
    saved = JSON.parse(text) as SavedGame;
    if (saved.version > 1) return unreadable('is from a newer version of smallball');
  } catch {
    return unreadable('is damaged: it is not JSON');
  }
  const { version, position, log } = saved;
  if (version !== 1 || !Array.isArray(log) || !isPosition(position))
    return unreadable('is damaged, or is not a game');
  const bad = log.findIndex((entry) => !isEntry(entry));
  return bad < 0
    ? { ...NEW_GAME, ...position, log }
    : unreadable(`is damaged at entry ${bad + 1} of its log`);
}

/** Replaces the store's game. If one was under way, undo brings it back. */
export function loadGame(store: Store, source: unknown): Invalid | undefined {
  const game = readGame(source);
  if ('status' in game) return game;
  store.dispatch({ type: 'open', game });
}
