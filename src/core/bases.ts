/** Listed so that bit 0 of the index is first base, bit 1 second and bit 2 third. */
export const BASES = ['---', '1--', '-2-', '12-', '--3', '1-3', '-23', '123'] as const;
export type Bases = (typeof BASES)[number];

export const OUTS = [0, 1, 2] as const;
export type Outs = (typeof OUTS)[number];

export interface Situation {
  bases: Bases;
  outs: Outs;
}

/** A player, named by where he starts: 0 is the batter. */
export type Runner = 0 | 1 | 2 | 3;
/** 0 is the batter's box and 4 is home. */
export type Base = Runner | 4;

export const BASE_NAMES = ['the plate', 'first', 'second', 'third', 'home'] as const;

/** The occupied bases, lead runner first. */
export const runnersOn = (bases: Bases): Runner[] =>
  ([3, 2, 1] as const).filter((base) => bases[base - 1] !== '-');

export const makeBases = (occupied: readonly number[]): Bases =>
  BASES[+occupied.includes(1) + 2 * +occupied.includes(2) + 4 * +occupied.includes(3)]!;

export const nameRunner = (runner: Runner): string =>
  runner ? `the runner on ${BASE_NAMES[runner]}` : 'the batter';

export function describeBases(bases: Bases): string {
  const names = runnersOn(bases).map((base) => BASE_NAMES[base]);
  return (
    ['bases empty', `runner on ${names[0]}`, `runners on ${names[1]} and ${names[0]}`][names.length] ??
    'bases loaded'
  );
}

export const describeSituation = ({ bases, outs }: { bases: Bases; outs: number }): string =>
  outs > 2 ? 'side retired' : `${describeBases(bases)}, ${outs || 'no'} out`;
