import { gamesInSeries } from '../../game/storage/played.js';
import type { GameStore } from '../../game/store/state.js';

/** Starts the series' next game, with its number. A finished game that has none is given its own first. */
export function startNextGame({ state: { game, shelf }, dispatch }: GameStore): void {
  const series = game.info?.series;
  const { played, present } = gamesInSeries(shelf, game, series);
  const numbers = played.map(({ info }, i) => info.number ?? i + 1);
  if (present && !present.info.number)
    dispatch({ type: 'set-info', info: { ...game.info, number: numbers[played.indexOf(present)] } });
  dispatch({ type: 'next-game', number: Math.max(0, ...numbers) + 1 });
}
