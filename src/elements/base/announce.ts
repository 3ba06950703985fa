import { specOf, type Chart } from '../../core/model/chart.js';
import type { Roll } from '../../core/model/dice.js';
import { copyJson, keysOf } from '../../core/model/values.js';
import type { Progress } from '../../situation/entering.js';
import type { FinishedPlay } from '../../situation/state.js';
import { emit, thrownDice } from './events.js';

export const announcePlay = (host: Element, { play, result, samples = [] }: FinishedPlay): void =>
  emit(host, 'play', copyJson({ play, result, samples }));

/** Fires the events for an act of the reader's. */
export function announce(host: Element, chart: Chart, { thrown, finished }: Progress): void {
  const dice = keysOf(thrown).flatMap((name) => {
    const { dice } = specOf(chart, name);
    return dice ? thrownDice(name, dice, thrown[name] as Roll) : [];
  });
  if (dice.length > 0) emit(host, 'roll', { dice });
  if (finished) announcePlay(host, finished);
}
