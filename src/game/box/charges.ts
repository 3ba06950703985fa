import { BATTER } from '../../core/model/bases.js';
import type { CausedMove, ResultCode } from '../events/event.js';
import { afterMoves } from '../players/lineups.js';
import type { LogEntry } from '../state.js';
import type { PitcherLine } from './lines.js';

/** Whose run a runner would be. */
export interface Charge {
  pitcher: PitcherLine;
  isEarned: boolean;
}

const isMisplay = (move?: CausedMove) => move?.cause === 'error' || move?.cause === 'passed-ball';

/** On these the batter has earned first base, whatever took him further. */
const ON_MERIT: (ResultCode | null)[] = ['1B', '2B', '3B', 'HR', 'BB', 'HBP'];

/** Decides, through one half inning, which pitcher each run is charged to and whether it is earned. */
export class Charges {
  #byBase: (Charge | undefined)[] = [];
  /** For each pitcher of this half, the batters who have reached by error since he came in. */
  #missedOuts = new Map<PitcherLine, number>();

  /** Follows an entry, and gives the charge for each of these runs. */
  follow(entry: LogEntry, pitcher: PitcherLine, scorers: readonly CausedMove[]): Charge[] {
    const { before, result } = entry;
    const moves: CausedMove[] = result.moves;
    const scoring = 'scoring' in result ? result.scoring : undefined;
    const code = scoring?.result ?? null;
    const batter = moves.find(({ from, to, out }) => from === BATTER && to > from && !out);
    const wasLetOff = !ON_MERIT.includes(code) && isMisplay(batter);
    const isByError =
      code === 'E' ||
      (wasLetOff && batter?.cause === 'error') ||
      Boolean(batter && code === 'SH' && scoring?.error);

    if (!this.#missedOuts.has(pitcher)) this.#missedOuts.set(pitcher, 0);
    if (isByError) for (const [each, count] of this.#missedOuts) this.#missedOuts.set(each, count + 1);

    this.#byBase[BATTER] = { pitcher, isEarned: !isByError && !wasLetOff && code !== 'CI' };
    for (const { from } of moves) this.#byBase[from] ??= { pitcher, isEarned: true };
    if (code === 'FC') this.#handDown(moves);

    const charges = scorers.map((move) => {
      const charge = this.#byBase[move.from] ?? { pitcher, isEarned: true };
      const shouldBeOver = before.outs + (this.#missedOuts.get(charge.pitcher) ?? 0) > 2;
      return { ...charge, isEarned: charge.isEarned && !isMisplay(move) && !shouldBeOver };
    });
    this.#byBase = afterMoves(this.#byBase, result);
    if (result.outs > 2) this.#missedOuts.clear();
    return charges;
  }

  /** A fielder's choice does not rid a pitcher of his runner: each man behind takes over from the man ahead. */
  #handDown(moves: readonly CausedMove[]): void {
    const leadFirst = [...moves].sort((a, b) => b.from - a.from);
    const pitchers = leadFirst.map(({ from }) => this.#byBase[from]?.pitcher);
    for (const [index, { from }] of leadFirst.filter(({ out }) => !out).entries()) {
      const charge = this.#byBase[from];
      if (charge) this.#byBase[from] = { ...charge, pitcher: pitchers[index] ?? charge.pitcher };
    }
  }
}
