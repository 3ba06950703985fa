import type { Bases } from './bases.js';
import { findChart } from './catalogue.js';
import { sum } from './dice.js';
import { BUNT_GRADES, pickInputs, type Inputs } from './inputs.js';
import { odds } from './odds.js';
import type { Play } from './play.js';
import { RUN_EXPECTANCY } from './run-expectancy.js';

/** The lowest and highest figure that the unknown ratings allow. */
export type Span = [low: number, high: number];

/** For the rest of the inning. */
export interface Prospects {
  runs: Span;
  scoreChance: Span;
}

/** A faster runner and a shakier fielder never hurt the batting side, so two corners bound every rating but the grade. */
const corner = (run: number, error: number): Inputs => ({
  batterRun: run,
  runner3Run: run,
  pitcherE: error,
  catcherE: error,
  firstBaseE: error,
  thirdBaseE: error,
});

function prospects(cases: { chance: number; bases: Bases; outs: number; runs: number }[][]): Prospects {
  const span = (figure: 0 | 1): Span => {
    const means = cases.map((outcomes) =>
      sum(
        outcomes.map(({ chance, bases, outs, runs }) => {
          const ahead = RUN_EXPECTANCY[bases][figure][outs] ?? 0;
          return chance * (figure && runs ? 1 : runs + ahead);
        }),
      ),
    );
    return [Math.min(...means), Math.max(...means)];
  };
  return { runs: span(0), scoreChance: span(1) };
}

/** A bunt beside the situation as it stands; undefined for other plays, and where the bunt is not allowed. */
export function worth(play: Play): { tried: Prospects; standing: Prospects } | undefined {
  const chart = findChart(play.chart);
  if (!chart?.gamble) return;
  const grades = chart.inputs.includes('buntGrade') && !play.inputs?.buntGrade ? BUNT_GRADES : [undefined];
  const cases = [];
  for (const buntGrade of grades) {
    for (const guess of [corner(0, 6), corner(12, 0)]) {
      const result = odds({ ...play, inputs: { buntGrade, ...guess, ...pickInputs(play.inputs) } });
      if (result.status !== 'ok') return;
      cases.push(result.outcomes);
    }
  }
  return { tried: prospects(cases), standing: prospects([[{ ...play, chance: 1, runs: 0 }]]) };
}
