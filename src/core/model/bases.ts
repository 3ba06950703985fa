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

const LEAD_FIRST = [3, 2, 1] as const;

export const isOccupied = (bases: Bases, base: number): boolean => (bases[base - 1] ?? '-') !== '-';

/** The occupied bases, lead runner first. */
export function runnersOn(bases: Bases): Runner[] {
  const runners: Runner[] = [];
  for (const base of LEAD_FIRST) if (isOccupied(bases, base)) runners.push(base);
  return runners;
}

/** Whether every base behind a runner is taken, once the batter runs. */
export const isForced = (from: Runner, runners: readonly Runner[]): boolean =>
  runners.filter((other) => other < from).length === from - 1;

export function makeBases(occupied: readonly number[]): Bases {
  const bit = (base: number) => (occupied.includes(base) ? 2 ** (base - 1) : 0);
  return BASES[bit(1) + bit(2) + bit(3)] ?? '---';
}

export const SITUATIONS: readonly Situation[] = /* @__PURE__ */ BASES.flatMap((bases) =>
  OUTS.map((outs) => ({ bases, outs })),
);
