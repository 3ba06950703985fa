import type { Chart } from '../../core/chart.js';
import { checkPlay } from '../../core/check.js';
import { withoutDice } from '../../core/inputs.js';
import type { Invalid } from '../../core/invalid.js';
import { decodePlay } from '../../core/link.js';
import type { Play } from '../../core/play.js';
import { openDraft, proceed, type Desk } from '../../game/desk.js';
import { Store } from '../../game/store.js';

/** A play from a link, in a store of its own so that it disturbs no game. */
export interface Recorded {
  play: Play;
  desk: Desk;
}

/** Shows the play as it was recorded. */
export function replay({ play, desk }: Recorded): void {
  desk.store.locked = true;
  desk.presets = { inputs: {}, rulings: play.rulings! };
  desk.store.show({ bases: play.bases, outs: play.outs, inputs: {} });
  proceed(desk, { ...play.inputs });
}

/** Lets the reader play it, with the same ratings and new dice. */
export function retry({ play, desk }: Recorded): void {
  desk.store.locked = false;
  desk.presets!.inputs = withoutDice(play.inputs);
  openDraft(desk);
}

export function openRecord(text: string): Recorded | Invalid {
  const decoded = decodePlay(text);
  if (decoded.status !== 'ok') return decoded;
  const { play } = decoded;
  const recorded = {
    play,
    desk: { store: new Store(), chart: checkPlay(play) as Chart, source: play.chart },
  };
  replay(recorded);
  return recorded;
}
