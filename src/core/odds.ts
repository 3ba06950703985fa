import type { Bases } from './bases.js';
import { branches } from './branches.js';
import { askFor } from './chart.js';
import { checkPlay } from './check.js';
import type { Invalid } from './invalid.js';
import type { Path, Play, Question, Refused } from './play.js';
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
  const result: Odds = { status: 'ok', outcomes: [], open: [], assumptions: [] };
  const seen = new Map<string, { chance: number }>();

  for (const [{ refusal, missing, outcome, path }, chance] of branches(chart, play, ({ dice }) => {
    if (dice?.name === '1-56' && !dice.weights) result.assumptions = [RULINGS.diceChart.even];
    return dice;
  })) {
    if (refusal) return refuse(chart, refusal);
    const { bases, outs, runs } = outcome ? settle(play, outcome) : { ...play, runs: 0 };
    const key = [path.map(({ row }) => row), missing, bases, outs, runs].join();
    const twin = seen.get(key);
    if (twin) twin.chance += chance;
    else if (missing) seen.set(key, append(result.open, { chance, path, input: askFor(chart, missing) }));
    else seen.set(key, append(result.outcomes, { chance, path, bases, outs, runs }));
  }
  return result;
}

const append = <T>(list: T[], item: T): T => (list.push(item), item);
