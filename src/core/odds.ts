import type { Bases } from './bases.js';
import { branches } from './branches.js';
import { askFor } from './chart.js';
import { checkPlay } from './check.js';
import type { Invalid } from './invalid.js';
import type { Effect, Path, Play, Question, Refused } from './play.js';
import { refuse } from './refusal.js';
import { RULINGS } from './rulings.js';
import { settle } from './settle.js';

export interface Odds {
  status: 'ok';
  outcomes: { chance: number; path: Path; bases: Bases; outs: number; runs: number }[];
  /** Branches that stop at a missing rating, card or decision. */
  open: { chance: number; path: Path; input: Question }[];
  assumptions: string[];
}

/** The exact chances over every die not yet given. */
export function odds(play: Play): Odds | Refused | Invalid {
  const chart = checkPlay(play);
  if ('status' in chart) return chart;
  const found = new Map<string, Odds['outcomes' | 'open'][number]>();
  let assumptions: string[] = [];

  for (const [{ refusal, missing, outcome, path }, chance] of branches(chart, play, ({ dice }) => {
    if (dice?.name === '1-56' && !dice.weights) assumptions = [RULINGS.diceChart.even];
    return dice;
  })) {
    if (refusal) return refuse(chart, refusal);
    const { bases, outs, runs } = outcome ? settle(play, outcome) : ({} as Effect);
    const key = [path.map(({ row }) => row), missing, bases, outs, runs].join();
    const twin = found.get(key);
    if (twin) twin.chance += chance;
    else
      found.set(
        key,
        missing ? { chance, path, input: askFor(chart, missing) } : { chance, path, bases, outs, runs },
      );
  }
  const all = [...found.values()];
  return {
    status: 'ok',
    outcomes: all.filter((branch) => 'bases' in branch),
    open: all.filter((branch) => 'input' in branch),
    assumptions,
  };
}
