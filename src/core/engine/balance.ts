import type { Baseline } from '../model/baseline.js';
import { BASES, OUTS, SITUATIONS, type Situation } from '../model/bases.js';
import { specOf, type Chart } from '../model/chart.js';
import { sum } from '../model/dice.js';
import { withoutDice, type Inputs } from '../model/inputs.js';
import type { ChartId, Effect, Refused, Scoring } from '../model/play.js';
import { nameInput } from '../text/inputs.js';
import { refuse } from '../text/refusals.js';
import { describeSituation } from '../text/situation.js';
import { branches, isThrown } from './branches.js';
import { score } from './scoring.js';
import { settle } from './settle.js';

/** What a lineup hits and scores when every batter uses one chart. */
export interface Balance {
  status: 'ok';
  avg: number;
  obp: number;
  slg: number;
  /** Nine times the runs expected from empty bases and no out. */
  runsPerNine: number;
  /** The chart's own run expectancy, in the form that `worth` takes. */
  baseline: Baseline;
}

/** One way that a situation can end. `next` is the place of the situation that it leaves, and -1 after the third out. */
type Step = Pick<Effect, 'runs'> & Pick<Scoring, 'result' | 'atBat'> & { chance: number; next: number };

const placeOf = (after: Pick<Effect, 'bases' | 'outs'>) =>
  SITUATIONS.findIndex(({ bases, outs }) => bases === after.bases && outs === after.outs);

const cannot = (code: Refused['code'], message: string): Refused => ({ status: 'refused', code, message });

function stepsFrom(situation: Situation, chart: Chart, inputs: Inputs): Step[] | Refused {
  const steps: Step[] = [];
  const play = { chart: chart.id as ChartId, ...situation, inputs };
  for (const [{ refusal, missing, outcome }, chance] of branches(chart, play, isThrown)) {
    if (refusal) return cannot(refusal, `It must serve every batter. ${refuse(chart, refusal).message}`);
    if (missing)
      return cannot(
        'missing-input',
        `It depends on the ${nameInput(specOf(chart, missing))}: give that as ${missing}.`,
      );
    if (!outcome || outcome.isText)
      return cannot('only-text', `“${outcome?.phrase}” is only text, so what it does is not known.`);
    const settled = settle(situation, outcome);
    const { result, atBat } = score(situation.outs, outcome, settled);
    steps.push({ chance, next: placeOf(settled), runs: settled.runs, result, atBat });
  }
  return steps;
}

/** A situation from which no run of plays makes the third out. */
function findEndless(chain: readonly Step[][]): Situation | undefined {
  const ending = new Set([-1]);
  for (const end of ending)
    for (const [place, steps] of chain.entries())
      if (steps.some(({ next }) => next === end)) ending.add(place);
  return SITUATIONS.find((_, place) => !ending.has(place));
}

/**
 * For each situation, the mean total of `gain` over the rest of the inning, counted for as long as it `goesOn`.
 * Each is its own step's gain plus the next situation's total: 24 equations, solved by elimination.
 */
function expected(
  chain: readonly Step[][],
  gain: (step: Step) => number,
  goesOn = (_: Step) => true,
): number[] {
  const rows = chain.map((steps, place) => {
    const row = chain.map((_, other): number => (other === place ? 1 : 0));
    for (const step of steps) if (step.next >= 0 && goesOn(step)) row[step.next]! -= step.chance;
    return [...row, sum(steps.map((step) => step.chance * gain(step)))];
  });
  // Every inning ends, so no pivot is 0.
  for (const [place, pivot] of rows.entries()) {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[place]! / pivot[place]!;
      for (const [i, value] of pivot.entries()) row[i]! -= factor * value;
    }
  }
  return rows.map((row, place) => Math.max(row.at(-1)! / row[place]!, 0));
}

const basesOf = ({ result }: Step) => ['1B', '2B', '3B', 'HR'].indexOf(`${result}`) + 1;
const isFreePass = ({ result }: Step) => result === 'BB' || result === 'HBP';

/** Exact, since a chart's odds in the 24 situations are a Markov chain. The rates weigh each by how often it comes up. */
export function balanceOn(chart: Chart, inputs?: Inputs): Balance | Refused {
  const chain: Step[][] = [];
  for (const situation of SITUATIONS) {
    const steps = stepsFrom(situation, chart, withoutDice(inputs));
    if ('status' in steps) return steps;
    chain.push(steps);
  }
  const endless = findEndless(chain);
  if (endless) return cannot('endless', `With ${describeSituation(endless)}, the inning would never end.`);

  const start = placeOf({ bases: '---', outs: 0 });
  const perInning = (gain: (step: Step) => number | boolean) =>
    expected(chain, (step) => Number(gain(step)))[start]!;
  const atBats = perInning(({ atBat }) => atBat);
  const hits = perInning((step) => basesOf(step) > 0);
  const passes = perInning(isFreePass);
  const flies = perInning(({ result }) => result === 'SF');
  const runs = expected(chain, ({ runs }) => runs);
  const chances = expected(
    chain,
    ({ runs }) => Math.min(runs, 1),
    ({ runs }) => runs === 0,
  );
  const baseline = BASES.map((bases) => {
    const places = OUTS.map((outs) => placeOf({ bases, outs }));
    const scoreChance = places.map((place) => Math.min(chances[place]!, 1));
    return [bases, { expectedRuns: places.map((place) => runs[place]), scoreChance }];
  });
  return {
    status: 'ok',
    avg: hits / (atBats || 1),
    obp: (hits + passes) / (atBats + passes + flies || 1),
    slg: perInning(basesOf) / (atBats || 1),
    runsPerNine: 9 * runs[start]!,
    baseline: Object.fromEntries(baseline),
  };
}
