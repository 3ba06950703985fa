import { finishedAt, isPlayable, nextSeat, pendingAt, playedSeat } from '../../situation/plays.js';
import type { Seat, SituationState } from '../../situation/state.js';

/**
 * How much of a card is drawn.
 * - `tabs`: a collapsed chart's buttons.
 * - `line`: its name, and why it cannot be played.
 * - `brief`: what a half inning's diamond and bar do not say.
 */
export type Shape = 'tabs' | 'line' | 'brief' | 'full';

export function shapeOf(state: SituationState, seat: Seat, isCollapsed: boolean): Shape {
  const isInUse = pendingAt(state, seat) ?? finishedAt(state, seat) ?? state.example?.owner === seat.id;
  if (isCollapsed && !isInUse) return 'tabs';
  switch (state.setup.scope) {
    case 'play':
      return 'full';
    case 'game':
      return isInUse || isPlayable(state, seat) ? 'full' : 'line';
    case 'half-inning': {
      // One is open at a time, so that what stands under the charts stays where it is.
      const isOpen = seat.readonly
        ? isPlayable(state, seat)
        : seat === (nextSeat(state) ?? playedSeat(state));
      return isOpen ? 'brief' : 'line';
    }
  }
}
