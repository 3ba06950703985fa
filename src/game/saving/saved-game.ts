import { checkPlay } from '../../core/engine/check.js';
import { compileHouseChart } from '../../core/house/compile.js';
import { FULL_LIBRARY } from '../../core/library.js';
import type { Invalid } from '../../core/model/invalid.js';
import type { GameRecord } from '../state.js';
import type { GameStore } from '../store-state.js';
import { workingsOf } from './from-charts.js';
import { damagedAt, notAGame, readRecorded } from './recorded-game.js';

export { notAGame };

/** Reads a saved game, its JSON text or its encoded text, to play on. Results are taken as recorded. */
export function openGame(source: unknown): GameRecord | Invalid {
  const recorded = readRecorded(source, workingsOf);
  if ('status' in recorded) return recorded;
  const { game } = recorded;
  const damaged = game.log.findIndex(({ play }) => play && 'status' in checkPlay(FULL_LIBRARY, play));
  if (damaged >= 0) return damagedAt(damaged);
  return game.houseCharts.some((chart) => 'status' in compileHouseChart(chart)) ? notAGame() : game;
}

/** Makes a saved game the store's. The one under way goes on the shelf. */
export function loadGame(store: GameStore, source: unknown, shelfId?: string): Invalid | undefined {
  const game = openGame(source);
  if ('status' in game) return game;
  store.dispatch({ type: 'open', game, shelfId });
}
