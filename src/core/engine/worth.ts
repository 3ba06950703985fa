import type { Bases } from '../model/bases.js';
import type { Chart } from '../model/chart.js';
import { BUNT_GRADES, type Inputs } from '../model/inputs.js';
import type { Play } from '../model/play.js';
import { pickDefined } from '../model/values.js';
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

export interface Worth {
  tried: Prospects;
  standing: Prospects;
}

type Figures = [runs: number, scoreChance: number];

const expected = ({ bases, outs }: { bases: Bases; outs: number }) =>
  RUN_EXPECTANCY[bases].map((byOuts) => byOuts[outs] ?? 0) as Figures;

function prospects(cases: Figures[]): Prospects {
  const span = (figure: 0 | 1): Span => {
    const values = cases.map((figures) => figures[figure]);
    return [Math.min(...values), Math.max(...values)];
  };
  return { runs: span(0), scoreChance: span(1) };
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

/** A bunt beside the situation as it stands; undefined for other plays, and where the bunt is not allowed. */
export function worthOn(chart: Chart, play: Play): Worth | undefined {
  if (!chart.gamble) return;
  const grades = chart.inputs.includes('buntGrade') && !play.inputs?.buntGrade ? BUNT_GRADES : [undefined];
  const cases = [];
  for (const buntGrade of grades) {
    for (const guess of [corner(0, 6), corner(12, 0)]) {
      const inputs = { buntGrade, ...guess, ...pickDefined(play.inputs) };
      const mean: Figures = [0, 0];
      for (const [{ outcome }, chance] of branches(chart, { ...play, inputs }, isThrown)) {
        if (!outcome) return;
        const after = settle(play, outcome);
        const [runs, scoreChance] = expected(after);
        mean[0] += chance * (after.runs + runs);
        mean[1] += chance * (after.runs > 0 ? 1 : scoreChance);
      }
      cases.push(mean);
    }
  }
  return { tried: prospects(cases), standing: prospects([expected(play)]) };
}
