import type { Chart } from '../model/chart.js';
import { flyOut } from './payoff/fly-out.js';
import { groundOut } from './payoff/ground-out.js';
import { infieldIn } from './payoff/infield-in.js';
import { lineOut } from './payoff/line-out.js';
import { playAtHome } from './payoff/play-at-home.js';
import { popOut } from './payoff/pop-out.js';

export const OUT_CHARTS: readonly Chart[] = [groundOut, infieldIn, playAtHome, flyOut, popOut, lineOut];
