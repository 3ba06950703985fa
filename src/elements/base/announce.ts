import { specOf, type Chart } from '../../core/model/chart.js';
import type { Roll } from '../../core/model/dice.js';
import { copyJson, keysOf } from '../../core/model/values.js';
import type { Progress } from '../../game/entry.js';
import type { StoreState } from '../../game/store-state.js';
import { emit, thrownDice } from './events.js';

/** Fires the events for an act of the user's, which took a store from one state to another. */
export function announce(
  host: Element,
  chart: Chart,
  { thrown = {}, samples = [], finished }: Progress,
  [before, after]: [StoreState, StoreState],
): void {
  const dice = keysOf(thrown).flatMap((name) => {
    const { dice } = specOf(chart, name);
    return dice ? thrownDice(name, dice, thrown[name] as Roll) : [];
  });
  if (dice.length > 0) emit(host, 'roll', { dice });
  // The game has the last word: it stops a walk-off at the winning run, and records a pitcher's card that stands.
  const { last, log } = after.game;
  if (last?.type === 'play' && (finished || log.length > before.game.log.length))
    emit(host, 'play', copyJson({ play: last.play, result: last.result, samples }));
}
