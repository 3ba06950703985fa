import type { Base } from './bases.js';
import type { Outcome } from './outcome.js';
import type { Move } from './play.js';

const [CATCHER, FIRST_BASEMAN, SECOND_BASEMAN, THIRD_BASEMAN, SHORTSTOP, LEFT_FIELDER] = [2, 3, 4, 5, 6, 7];

export const LAST_INFIELDER = 6;

/** Who usually covers a base when `fielder` has the ball. */
function cover(base: Base, fielder: number, isOffTheBag: boolean): number {
  if (base === 1) return FIRST_BASEMAN;
  if (base === 2) return fielder >= THIRD_BASEMAN && fielder <= LEFT_FIELDER ? SECOND_BASEMAN : SHORTSTOP;
  if (base === 3) return fielder === THIRD_BASEMAN && isOffTheBag ? SHORTSTOP : THIRD_BASEMAN;
  return CATCHER;
}

/** Who makes each out that is not a catch, and at which base. Empty when the chart names no fielder. */
export function receiversOf(
  { ball, fielder, covering }: Pick<Outcome, 'ball' | 'fielder' | 'covering'>,
  putOuts: readonly Move[],
): { fielder: number; base: Base }[] {
  if (!fielder) return [];
  return putOuts
    .filter(({ how }) => how !== 'catch')
    .map(({ to, how }) => ({
      fielder: covering?.[to] ?? cover(to, fielder, ball !== 'ground' || how === 'tag'),
      base: to,
    }));
}
