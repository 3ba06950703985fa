import { BATTER, isOccupied, runnersOn, type Bases, type Runner } from '../model/bases.js';

export const BASE_NAMES = ['the plate', 'first', 'second', 'third', 'home'] as const;

export const nameRunner = (runner: Runner): string =>
  runner === BATTER ? 'the batter' : `the runner on ${BASE_NAMES[runner]}`;

export function describeBases(bases: Bases): string {
  const names = runnersOn(bases)
    .reverse()
    .map((base) => BASE_NAMES[base]);
  if (names.length === 0) return 'bases empty';
  if (names.length === 3) return 'bases loaded';
  return `${names.length === 1 ? 'runner' : 'runners'} on ${names.join(' and ')}`;
}

export const describeOuts = (outs: number): string => `${outs === 0 ? 'no' : outs} out`;

/** Runners and outs where room is short, such as `1st & 3rd, 1 out`. */
export function abbreviateSituation({ bases, outs }: { bases: Bases; outs: number }): string {
  const names = ['1st', '2nd', '3rd'].filter((_, index) => isOccupied(bases, index + 1));
  return `${['empty', names[0], names.join(' & '), 'loaded'][names.length]}, ${describeOuts(outs)}`;
}

/** Runners and outs in words, such as `runners on first and third, 1 out`. */
export const describeSituation = ({ bases, outs }: { bases: Bases; outs: number }): string =>
  outs > 2 ? 'side retired' : `${describeBases(bases)}, ${describeOuts(outs)}`;
