import type { Outcome } from './outcome.js';
import type { Move, Scoring } from './play.js';

/** Who usually covers a base when `fielder` has the ball. */
function cover(base: number, fielder: number, offTheBag: boolean): number {
  if (base === 2) return fielder > 4 && fielder < 8 ? 4 : 6;
  if (base === 3) return fielder === 5 && offTheBag ? 6 : 5;
  return base === 1 ? 3 : 2;
}

/** The fielders who handle the ball, such as `6-4-3`; empty when the chart names none. */
export function throwsOf({ ball, fielder }: Outcome, putOuts: readonly Move[]): string {
  if (!fielder) return '';
  let chain = `${fielder}`;
  let holder = fielder;
  for (const { to, how } of putOuts) {
    const receiver = how === 'catch' ? fielder : cover(to, fielder, ball !== 'ground' || how === 'tag');
    if (receiver !== holder) chain += `-${receiver}`;
    holder = receiver;
  }
  const unassisted = !chain[1] && putOuts[0] && putOuts[0].how !== 'catch';
  return unassisted ? `${chain}U` : chain;
}

export function scorebookLine(result: Scoring['result'], outcome: Outcome, putOuts: readonly Move[]): string {
  const { ball, error, fielder = '', hit } = outcome;
  if (putOuts.some(({ how }) => how === 'caught-stealing')) return result ? `${result}, CS` : 'CS';
  if (!result) return ball ? 'Strike' : 'No play';
  if (hit || result === 'BB' || result === 'K') return result;
  if (error) return `${result === 'SH' ? 'SH ' : ''}E${fielder}`;

  const throws = throwsOf(outcome, putOuts);
  const multiple = putOuts[2] ? ' TP' : putOuts[1] ? ' DP' : '';
  if (result !== 'OUT' || !ball) return result + (throws && result !== 'SF' ? ' ' : '') + throws + multiple;
  if (putOuts[0]!.how === 'catch') return ball[0]!.toUpperCase() + (throws || 'O') + multiple;
  return (throws + multiple).trim() || 'GO';
}
