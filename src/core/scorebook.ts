import type { Outcome } from './outcome.js';
import type { Move, Scoring } from './play.js';

/** Who usually covers a base when `fielder` has the ball. */
function cover(base: number, fielder: number, offTheBag: boolean): number {
  if (base === 2) return [5, 6, 7].includes(fielder) ? 4 : 6;
  if (base === 3) return fielder === 5 && offTheBag ? 6 : 5;
  return base === 1 ? 3 : 2;
}

/** The fielders who handle the ball, such as `6-4-3`; empty when the chart names none. */
export function throwsOf({ ball, fielder }: Outcome, putOuts: readonly Move[]): string {
  if (!fielder) return '';
  const caught = putOuts[0]?.how === 'catch';
  const chain = [fielder];
  for (const { to, how } of putOuts) {
    const receiver = how === 'catch' ? fielder : cover(to, fielder, ball !== 'ground' || how === 'tag');
    if (receiver !== chain.at(-1)) chain.push(receiver);
  }
  return chain.join('-') + (chain.length === 1 && putOuts.length && !caught ? 'U' : '');
}

export function scorebookLine(result: Scoring['result'], outcome: Outcome, putOuts: readonly Move[]): string {
  const { ball, error, fielder = '', hit } = outcome;
  if (putOuts.some(({ how }) => how === 'caught-stealing')) return result ? `${result}, CS` : 'CS';
  if (!result) return ball ? 'Strike' : 'No play';
  if (hit || result === 'BB' || result === 'K') return result;
  if (error) return `${result === 'SH' ? 'SH ' : ''}E${fielder}`;

  const throws = throwsOf(outcome, putOuts);
  const multiple = ['', '', 'DP', 'TP'][putOuts.length];
  const letter = ball?.[0]!.toUpperCase();
  let parts = [result, throws];
  if (result === 'SF') parts = [result + throws];
  if (result === 'OUT' && ball) {
    if (putOuts[0]?.how === 'catch') parts = [letter + (throws || 'O')];
    else parts = [throws || (multiple ? '' : 'GO')];
  }
  return [...parts, multiple].filter(Boolean).join(' ');
}
