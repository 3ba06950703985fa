import { BATTER } from '../model/bases.js';
import { hasAdvance, type Outcome, type Settled } from '../model/outcome.js';
import type { Move, Scoring } from '../model/play.js';
import { receiversOf } from '../model/throws.js';
import { BASE_NAMES } from './situation.js';

export const CATCHES: Partial<Record<string, string>> = { fly: 'F', line: 'L', pop: 'P' };
/** The results in which no ball is hit. */
export const UNBATTED: Partial<Record<string, Scoring['result']>> = {
  strikeout: 'K',
  walk: 'BB',
  'hit-by-pitch': 'HBP',
  interference: 'CI',
};
/** By the number of outs. */
export const MULTIPLE_OUTS = ['', '', 'DP', 'TP'];

/** The fielders who handle the ball, such as `6-4-3`; empty when the chart names none. */
export function throwsOf(
  outcome: Pick<Outcome, 'ball' | 'fielder' | 'covering'>,
  putOuts: readonly Move[],
): string {
  if (!outcome.fielder) return '';
  let holder = outcome.fielder;
  let chain = `${holder}`;
  for (const { fielder } of receiversOf(outcome, putOuts)) {
    if (fielder !== holder) chain += `-${fielder}`;
    holder = fielder;
  }
  const isUnassisted = chain.length === 1 && putOuts.length > 0 && putOuts[0]?.how !== 'catch';
  return isUnassisted ? `${chain}U` : chain;
}

const EVENTS = { steal: 'SB', pickoff: 'PK', 'wild-pitch': 'WP', 'passed-ball': 'PB', balk: 'BK' };

/** What happened on the bases, apart from the batter's own result. */
function runningMarks({ event, error, fielder }: Outcome, { putOuts, moves }: Settled): string[] {
  const isCaught = putOuts.some(({ how }) => how === 'caught-stealing');
  const isMarked =
    event &&
    !isCaught &&
    moves.some(({ from, to, out }) => (from === BATTER ? to > 0 && !out : to > from || out));
  const tags = putOuts.filter(({ how }) => how !== 'caught-stealing' && how !== 'strikeout');
  return [
    ...(isCaught ? ['CS'] : []),
    ...(isMarked ? [EVENTS[event]] : []),
    ...(error ? [`E${fielder ?? ''}`] : []),
    ...(event === 'pickoff' ? [] : tags.map(({ to }) => `out at ${BASE_NAMES[to]}`)),
  ];
}

export function scorebookLine(result: Scoring['result'], outcome: Outcome, settled: Settled): string {
  const { ball, error, hit, isText } = outcome;
  const { putOuts, moves } = settled;
  if (isText) return '';
  const marks = () => runningMarks(outcome, settled);
  if (!result) return marks().join(', ') || (ball ? 'Strike' : hasAdvance(moves) ? 'Advance' : 'No play');
  if (hit || (ball && UNBATTED[ball])) return [result, ...marks()].join(', ');
  if (error) return (result === 'SH' ? 'SH ' : '') + marks().join(', ');

  const throws = throwsOf(outcome, putOuts);
  const line = (text: string) => `${text} ${MULTIPLE_OUTS[putOuts.length]}`.trim();
  if (result === 'SF') return line(`SF${throws}`);
  if (result !== 'OUT' || !ball) return line(throws ? `${result} ${throws}` : result);
  if (putOuts[0]?.how === 'catch') return line(`${CATCHES[ball]}${throws || 'O'}`);
  return line(throws) || 'GO';
}
