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

export const BATTER = 0;
export const HOME = 4;

/** The occupied bases, lead runner first. */
export const runnersOn = (bases: Bases): Runner[] =>
  ([3, 2, 1] as const).filter((base) => bases[base - 1] !== '-');

export const isOccupied = (bases: Bases, base: number): boolean =>
  runnersOn(bases).some((runner) => runner === base);

export function makeBases(occupied: readonly number[]): Bases {
  const mark = <Number extends 1 | 2 | 3>(base: Number) => (occupied.includes(base) ? base : '-');
  return `${mark(1)}${mark(2)}${mark(3)}`;
}
