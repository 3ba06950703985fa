import type { Outcome } from './outcome.js';
import type { Scoring } from './play.js';
import { scorebookLine } from './scorebook.js';
import type { Settled } from './settle.js';

const HITS = ['1B', '2B', '3B', 'HR'] as const;

function resultOf(
  outsBefore: number,
  { ball, gains, hit, error }: Outcome,
  settled: Settled,
): Scoring['result'] {
  const { putOuts, moves, outs, runs } = settled;
  const batterOut = putOuts.some(({ from }) => !from);
  if (!gains[0] && !batterOut) return null;
  if (hit) return HITS[gains[0]! - 1]!;
  if (ball === 'walk') return 'BB';
  if (ball === 'strikeout') return 'K';
  if (error) return ball === 'bunt' && outsBefore < 2 ? 'SH' : 'E';
  if (!batterOut) return 'FC';
  const advanced = moves.some(({ from, to }) => from && to > from);
  if (ball === 'bunt' && putOuts.length === 1 && outs < 3 && advanced) return 'SH';
  return ball === 'fly' && runs ? 'SF' : 'OUT';
}

/** The official scorer, for every chart. */
export function score(outsBefore: number, outcome: Outcome, settled: Settled): Scoring {
  const result = resultOf(outsBefore, outcome, settled);
  const [first, ...later] = settled.putOuts;
  const onGround = outcome.ball === 'bunt' || outcome.ball === 'ground';
  const gidp = onGround && later.length === 1 && !!first?.from && first.how === 'force';
  return {
    result,
    atBat: ![null, 'BB', 'SH', 'SF'].includes(result),
    rbi: gidp || result === 'E' ? 0 : settled.runs,
    gidp,
    error: !!outcome.error,
    line: scorebookLine(result, outcome, settled.putOuts),
  };
}
