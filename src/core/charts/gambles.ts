import type { Chart } from '../model/chart.js';
import { classicSacrifice } from './classic/sacrifice.js';
import { buntForHit } from './payoff/bunt-for-hit.js';
import { payoffSacrifice } from './payoff/sacrifice.js';
import { payoffSqueeze } from './payoff/squeeze.js';

/** The charts that can be weighed against swinging away. Each game's sacrifice comes before its others. */
export const GAMBLES: readonly Chart[] = [classicSacrifice, payoffSacrifice, payoffSqueeze, buntForHit];
