import type { Outcome } from '../model/outcome.js';
import type { Move, Scoring } from '../model/play.js';
import { receiversOf } from '../model/throws.js';

const CATCHES: Partial<Record<string, string>> = { fly: 'F', line: 'L', pop: 'P' };
/** By the number of outs. */
const MULTIPLE_OUTS = ['', '', 'DP', 'TP'];

/** The fielders who handle the ball, such as `6-4-3`; empty when the chart names none. */
export function throwsOf(outcome: Outcome, putOuts: readonly Move[]): string {
  if (!outcome.fielder) return '';
  const holders = [outcome.fielder, ...receiversOf(outcome, putOuts).map(({ fielder }) => fielder)];
  const chain = holders.filter((holder, i) => holder !== holders[i - 1]);
  const isUnassisted = chain.length === 1 && putOuts.length > 0 && putOuts[0]?.how !== 'catch';
  return chain.join('-') + (isUnassisted ? 'U' : '');
}

export function scorebookLine(result: Scoring['result'], outcome: Outcome, putOuts: readonly Move[]): string {
  const { ball, error, fielder = '', hit } = outcome;
  if (putOuts.some(({ how }) => how === 'caught-stealing')) return result ? `${result}, CS` : 'CS';
  if (!result) return ball ? 'Strike' : 'No play';
  if (hit || result === 'BB' || result === 'K') return result;
  if (error) return result === 'SH' ? `SH E${fielder}` : `E${fielder}`;

  const throws = throwsOf(outcome, putOuts);
  const line = (...parts: string[]) => [...parts, MULTIPLE_OUTS[putOuts.length]].filter(Boolean).join(' ');
  if (result === 'SF') return line(`SF${throws}`);
  if (result !== 'OUT' || !ball) return line(result, throws);
  if (putOuts[0]?.how === 'catch') return line(`${CATCHES[ball]}${throws || 'O'}`);
  return line(throws) || 'GO';
}
