import { BATTER } from '../model/bases.js';
import { basesOfHit, gainOf, type Outcome, type Settled } from '../model/outcome.js';
import type { Scoring } from '../model/play.js';
import { scorebookLine } from '../text/scorebook.js';
import { isGroundDoublePlay } from './settle.js';

const HITS = ['1B', '2B', '3B', 'HR'] as const;

function resultOf(outsBefore: number, outcome: Outcome, settled: Settled): Scoring['result'] {
  const { ball, hit, error } = outcome;
  const { putOuts, moves, outs, runs } = settled;
  const isBatterOut = putOuts.some(({ from }) => from === BATTER);
  const batterGain = gainOf(outcome, BATTER);
  if (batterGain === 0 && !isBatterOut) return null;
  if (hit) return HITS[basesOfHit(outcome) - 1] ?? 'HR';
  if (ball === 'walk') return 'BB';
  if (ball === 'hit-by-pitch') return 'HBP';
  if (ball === 'strikeout') return 'K';
  if (error) return ball === 'bunt' && outsBefore < 2 ? 'SH' : 'E';
  if (!isBatterOut) return 'FC';
  const movedRunner = moves.some(({ from, to }) => from !== BATTER && to > from);
  if (ball === 'bunt' && putOuts.length === 1 && outs < 3 && movedRunner) return 'SH';
  return ball === 'fly' && runs > 0 ? 'SF' : 'OUT';
}

function runsBattedIn(result: Scoring['result'], { event }: Outcome, { runs, moves }: Settled): number {
  if (result === null || result === 'E' || result === 'K') return 0;
  // On a walk that gets away from the catcher, the batter has only the run that he forced in.
  if (event) return moves.length === 4 ? Math.min(runs, 1) : 0;
  return runs;
}

/** The official scorer, for every chart. */
export function score(outsBefore: number, outcome: Outcome, settled: Settled): Scoring {
  const result = resultOf(outsBefore, outcome, settled);
  const gidp = isGroundDoublePlay(outcome, settled);
  return {
    result,
    atBat: ![null, 'BB', 'HBP', 'SH', 'SF'].includes(result),
    rbi: gidp ? 0 : runsBattedIn(result, outcome, settled),
    gidp,
    error: outcome.error ?? false,
    line: scorebookLine(result, outcome, settled),
  };
}
