import type { Bases } from '../model/bases.js';
import type { Chart } from '../model/chart.js';
import { NUMBER } from '../model/dice.js';
import type { InputSpec } from '../model/inputs.js';
import type { Path, Play, Question, Refused } from '../model/play.js';
import { refuse } from '../text/refusals.js';
import { DICE_CHART } from '../text/rulings.js';
import { branches, isThrown } from './branches.js';
import { askFor } from './resolve.js';
import { settle } from './settle.js';

export interface Odds {
  status: 'ok';
  outcomes: { chance: number; path: Path; bases: Bases; outs: number; runs: number }[];
  /** Branches that stop at a missing rating, card or decision. */
  open: { chance: number; path: Path; input: Question }[];
  assumptions: string[];
}

/** Adds a branch, or its chance to the one that ends the same way. */
function merge<Branch extends { chance: number }>(
  found: Map<string, Branch>,
  key: string,
  branch: Branch,
): void {
  const twin = found.get(key);
  if (twin) twin.chance += branch.chance;
  else found.set(key, branch);
}

/** The exact chances of a valid play over every die not yet given. */
export function oddsOn(chart: Chart, play: Play): Odds | Refused {
  const outcomes = new Map<string, Odds['outcomes'][number]>();
  const open = new Map<string, Odds['open'][number]>();
  const assumptions = new Set<string>();
  const varies = (spec: InputSpec) => {
    if (spec.dice?.name === NUMBER.name && !spec.dice.weights) assumptions.add(DICE_CHART.even);
    return isThrown(spec);
  };

  for (const [{ refusal, missing, outcome, path }, chance] of branches(chart, play, varies)) {
    if (refusal) return refuse(chart, refusal);
    const route = JSON.stringify(path);
    if (missing) merge(open, route + missing, { chance, path, input: askFor(chart, missing) });
    if (outcome) {
      const { bases, outs, runs } = settle(play, outcome);
      merge(outcomes, [route, bases, outs, runs].join(), { chance, path, bases, outs, runs });
    }
  }
  return {
    status: 'ok',
    outcomes: [...outcomes.values()],
    open: [...open.values()],
    assumptions: [...assumptions],
  };
}
