import type { Chart } from '../model/chart.js';
import type { ChartId } from '../model/play.js';
import { hitAndRun } from './classic/hit-and-run.js';
import { classicSacrifice } from './classic/sacrifice.js';
import { classicSqueeze } from './classic/squeeze.js';
import { buntForHit } from './payoff/bunt-for-hit.js';
import { flyOut } from './payoff/fly-out.js';
import { groundOut } from './payoff/ground-out.js';
import { infieldIn } from './payoff/infield-in.js';
import { lineOut } from './payoff/line-out.js';
import { playAtHome } from './payoff/play-at-home.js';
import { popOut } from './payoff/pop-out.js';
import { payoffSacrifice } from './payoff/sacrifice.js';
import { payoffSqueeze } from './payoff/squeeze.js';

/** Both games' charts, in the order that pages show them. */
export const GAME_CHARTS: readonly Chart<ChartId>[] = [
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
];
