import { findChart } from '../../core/engine/check.js';
import { Turn } from '../../core/engine/turn.js';
import { FULL_LIBRARY } from '../../core/library.js';
import { BATTER } from '../../core/model/bases.js';
import type { Done, Play } from '../../core/model/play.js';
import type { CausedMove } from './event.js';

/** A house chart can tell of a steal or a wild pitch. The box score needs that on each move that it caused. */
export function withCauses(play: Play, result: Done): Done {
  const chart = typeof play.chart === 'object' && findChart(FULL_LIBRARY, play.chart);
  const outcome = chart && !('status' in chart) ? new Turn(chart, play).outcome : undefined;
  const cause = outcome?.event ?? (outcome?.error && !result.scoring.result ? 'error' : undefined);
  if (!cause) return result;
  const moves = result.moves.map((move): CausedMove => {
    const { from, to, out } = move;
    const isBatterLetOff = result.scoring.result === 'K' && to > from && !out;
    return (from === BATTER ? isBatterLetOff : out || to > from) ? { ...move, cause } : move;
  });
  return { ...result, moves };
}
