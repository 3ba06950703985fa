import { CHARTS } from '../../../core/charts/all.js';
import { findChart } from '../../../core/engine/check.js';
import { FULL_LIBRARY } from '../../../core/library.js';
import type { Play } from '../../../core/model/play.js';
import { resolveAt, type Desk } from '../../../game/desk.js';
import { NO_PRESETS, type StoreState } from '../../../game/store-state.js';
import type { Key, Pad } from './screen.js';

export const KEYPAD_SEAT = 'keypad';

/** A chart as the keypad would play it. */
export function keypadDesk(state: StoreState, source: Play['chart']): Desk | undefined {
  const chart = findChart(FULL_LIBRARY, source);
  const seat = { id: KEYPAD_SEAT, source, presets: NO_PRESETS, frozen: false };
  return chart && !('status' in chart) ? { state, seat, chart } : undefined;
}

/** A key for each of the table's house charts and of the game's own, by id. One that would be refused is disabled. */
export function chartKeys(pad: Pad): (Key & { id: string })[] {
  const { houseCharts, ruleset } = pad.state.game;
  const isReplaced = (id: string) => houseCharts.some(({ replaces }) => replaces === id);
  const own = CHARTS.filter((chart) => chart.ruleset === ruleset && !isReplaced(chart.id)).map(
    ({ id }) => id,
  );
  return [...houseCharts, ...own].flatMap((source) => {
    const desk = keypadDesk(pad.state, source);
    if (!desk) return [];
    const { id, title } = desk.chart;
    return {
      id,
      label: title,
      tone: 'plain',
      shortcut: CHARTS.find((chart) => chart.id === id)?.shortcut,
      isDisabled: resolveAt(desk).status === 'refused',
      press: () => pad.begin(source),
    };
  });
}
