import type { Chart } from '../model/chart.js';
import { classicSqueeze } from './classic/squeeze.js';
import { payoffSqueeze } from './payoff/squeeze.js';

export const SQUEEZE_CHARTS: readonly Chart[] = [classicSqueeze, payoffSqueeze];
