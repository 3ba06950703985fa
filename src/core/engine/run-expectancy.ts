import type { Baseline } from '../model/baseline.js';

/*
 * Major leagues, 2010-2019. Computed from the per-inning run counts in Greg Stoll's baseballstats
 * (Apache-2.0), which come from Retrosheet.
 */
export const RETROSHEET_NOTICE =
  'The information used here was obtained free of charge from and is copyrighted by Retrosheet. Interested parties may contact Retrosheet at "www.retrosheet.org".';

export const RUN_EXPECTANCY: Baseline = {
  '---': { expectedRuns: [0.49, 0.261, 0.101], scoreChance: [0.271, 0.159, 0.069] },
  '1--': { expectedRuns: [0.867, 0.516, 0.224], scoreChance: [0.416, 0.266, 0.126] },
  '-2-': { expectedRuns: [1.117, 0.674, 0.319], scoreChance: [0.611, 0.399, 0.214] },
  '--3': { expectedRuns: [1.384, 0.958, 0.357], scoreChance: [0.836, 0.655, 0.255] },
  '12-': { expectedRuns: [1.445, 0.905, 0.432], scoreChance: [0.612, 0.412, 0.223] },
  '1-3': { expectedRuns: [1.767, 1.157, 0.486], scoreChance: [0.853, 0.636, 0.271] },
  '-23': { expectedRuns: [1.973, 1.382, 0.565], scoreChance: [0.847, 0.673, 0.255] },
  '123': { expectedRuns: [2.243, 1.546, 0.752], scoreChance: [0.853, 0.66, 0.319] },
};
