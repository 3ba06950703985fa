import type { Chart } from './chart.js';
import { atBat } from './charts/basic/at-bat.js';
import { hitAndRun } from './charts/classic/hit-and-run.js';
import { classicSacrifice } from './charts/classic/sacrifice.js';
import { classicSqueeze } from './charts/classic/squeeze.js';
import { buntForHit } from './charts/payoff/bunt-for-hit.js';
import { flyOut } from './charts/payoff/fly-out.js';
import { groundOut } from './charts/payoff/ground-out.js';
import { infieldIn } from './charts/payoff/infield-in.js';
import { lineOut } from './charts/payoff/line-out.js';
import { playAtHome } from './charts/payoff/play-at-home.js';
import { popOut } from './charts/payoff/pop-out.js';
import { payoffSacrifice } from './charts/payoff/sacrifice.js';
import { payoffSqueeze } from './charts/payoff/squeeze.js';

/** Every built-in chart, in the order that pages show them. */
export const CHARTS = [
  classicSacrifice,
  classicSqueeze,
  hitAndRun,
  groundOut,
  infieldIn,
  playAtHome,
  flyOut,
  popOut,
  lineOut,
  payoffSacrifice,
  payoffSqueeze,
  buntForHit,
  atBat,
] as const;

export type ChartId = (typeof CHARTS)[number]['id'];

const BY_ID = new Map<unknown, Chart<ChartId>>(CHARTS.map((chart) => [chart.id, chart]));

export const findChart = (id: unknown): Chart<ChartId> | undefined => BY_ID.get(id);
