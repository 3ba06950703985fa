import type { Chart } from '../model/chart.js';
import { hitAndRun } from './classic/hit-and-run.js';
import { classicSacrifice } from './classic/sacrifice.js';
import { buntForHit } from './payoff/bunt-for-hit.js';
import { payoffSacrifice } from './payoff/sacrifice.js';

export const BUNT_CHARTS: readonly Chart[] = [classicSacrifice, hitAndRun, payoffSacrifice, buntForHit];
