import type { Baseline, Measure, RunsBaseline } from '../model/baseline.js';
import type { Chart } from '../model/chart.js';
import { sum } from '../model/dice.js';
import { BUNT_GRADES, type Inputs } from '../model/inputs.js';
import type { Outcome } from '../model/outcome.js';
import type { Effect, Play } from '../model/play.js';
import { keysOf, pickDefined } from '../model/values.js';
import { branches, isThrown } from './branches.js';
import { RUN_EXPECTANCY } from './run-expectancy.js';
import { settle } from './settle.js';

/** The lowest and highest figure that the unknown ratings allow. */
export type Span = [low: number, high: number];

/** For the rest of the inning. */
export interface Prospects {
  runs: Span;
  scoreChance: Span;
}

/** The rest of the inning if a play is tried, and as it stands. A span runs over the ratings not given. */
export interface Worth {
  status: 'ok';
  tried: Prospects;
  standing: Prospects;
}

/** Where a play leaves the inning. */
export type Ending = Pick<Effect, 'bases' | 'outs' | 'runs'>;

/** What the inning brings from an ending, with the runs just scored. A third out has no figure, and adds nothing. */
export function valueOf({ bases, outs, runs }: Ending, measure: Measure, baseline: RunsBaseline): number {
  const { expectedRuns, scoreChance } = baseline[bases];
  if (measure === 'runs') return runs + (expectedRuns[outs] ?? 0);
  return runs > 0 ? 1 : (scoreChance?.[outs] ?? 0);
}

/** What the dice may bring; undefined when the play is refused, or waits for more than dice. */
export function outcomesOf(chart: Chart, play: Play): [Outcome, chance: number][] | undefined {
  const outcomes: [Outcome, number][] = [];
  for (const [{ outcome }, chance] of branches(chart, play, isThrown)) {
    if (!outcome) return;
    outcomes.push([outcome, chance]);
  }
  return outcomes;
}

/**
 * The values to try for each kind of rating. A RUN or an E only moves chance from one ending to another, and
 * always the same way, so its ends bound it under any baseline.
 */
const GUESSES: Inputs[][] = [
  BUNT_GRADES.map((buntGrade) => ({ buntGrade })),
  [0, 12].map((run) => ({ batterRun: run, runner3Run: run })),
  [0, 6].map((e) => ({ pitcherE: e, catcherE: e, firstBaseE: e, thirdBaseE: e })),
];

/** The inputs given, with every mix of guesses for those that the chart reads and they lack. */
function completions(chart: Chart, given: Inputs): Inputs[] {
  const isLacking = (guess: Inputs) =>
    keysOf(guess).some((name) => chart.inputs.includes(name) && !(name in given));
  return GUESSES.filter((guesses) => guesses.some(isLacking)).reduce(
    (sofar, guesses) => sofar.flatMap((known) => guesses.map((guess) => ({ ...guess, ...known }))),
    [given],
  );
}

function prospects(cases: [Ending, chance: number][][], baseline: Baseline): Prospects {
  const span = (measure: Measure): Span => {
    const means = cases.map((endings) =>
      sum(endings.map(([ending, chance]) => chance * valueOf(ending, measure, baseline))),
    );
    return [Math.min(...means), Math.max(...means)];
  };
  return { runs: span('runs'), scoreChance: span('score-chance') };
}

/** A play beside the situation as it stands, under each of some inputs; undefined where it is not allowed. */
export function worthOn(
  chart: Chart,
  play: Play,
  baseline = RUN_EXPECTANCY,
  guesses = completions(chart, pickDefined(play.inputs)),
): Worth | undefined {
  const cases: [Ending, number][][] = [];
  for (const inputs of guesses) {
    const outcomes = outcomesOf(chart, { ...play, inputs });
    if (!outcomes) return;
    cases.push(outcomes.map(([outcome, chance]) => [settle(play, outcome), chance]));
  }
  const asItStands = { bases: play.bases, outs: play.outs, runs: 0 };
  return {
    status: 'ok',
    tried: prospects(cases, baseline),
    standing: prospects([[[asItStands, 1]]], baseline),
  };
}
