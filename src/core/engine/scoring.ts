import { BATTER } from '../model/bases.js';
import { gainOf, type Outcome, type Settled } from '../model/outcome.js';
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
  if (hit) return HITS[batterGain - 1] ?? 'HR';
  if (ball === 'walk') return 'BB';
  if (ball === 'strikeout') return 'K';
  if (error) return ball === 'bunt' && outsBefore < 2 ? 'SH' : 'E';
  if (!isBatterOut) return 'FC';
  const movedRunner = moves.some(({ from, to }) => from !== BATTER && to > from);
  if (ball === 'bunt' && putOuts.length === 1 && outs < 3 && movedRunner) return 'SH';
  return ball === 'fly' && runs > 0 ? 'SF' : 'OUT';
}

/** The official scorer, for every chart. */
export function score(outsBefore: number, outcome: Outcome, settled: Settled): Scoring {
  const result = resultOf(outsBefore, outcome, settled);
  const gidp = isGroundDoublePlay(outcome, settled);
  return {
    result,
    atBat: ![null, 'BB', 'SH', 'SF'].includes(result),
    rbi: gidp || result === 'E' ? 0 : settled.runs,
    gidp,
    error: outcome.error ?? false,
    line: scorebookLine(result, outcome, settled.putOuts),
  };
}
