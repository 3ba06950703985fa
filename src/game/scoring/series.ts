import { keysOf } from '../../core/model/values.js';
import { otherSide, SIDES } from '../model/teams.js';
import type { BatterLine, BoxScore, PitcherLine } from './lines.js';

export interface TeamRecord {
  name: string;
  w: number;
  l: number;
  runs: number;
  allowed: number;
}

type Appearances = { team: string; g: number };

/** What some finished games add up to. A team is known by its name, and a player by his within it. */
export interface Series {
  /** Best record first. */
  teams: TeamRecord[];
  batters: (Omit<BatterLine, 'slot'> & Appearances)[];
  pitchers: (PitcherLine & Appearances & { gs: number; w: number; l: number; sv: number })[];
}

/** Adds up the figures of the lines that have the same names. */
function addUp<Line extends { name: string; team?: string }>(lines: Line[]): Line[] {
  const totals = new Map<string, Line>();
  for (const line of lines) {
    const key = JSON.stringify([line.team, line.name]);
    const total = totals.get(key);
    if (!total) totals.set(key, line);
    else
      for (const figure of keysOf(line))
        if (typeof line[figure] === 'number') (total[figure] as number) += line[figure];
  }
  return [...totals.values()];
}

export const winningShare = ({ w, l }: TeamRecord): number => w / (w + l);

export function seriesFrom(finished: readonly BoxScore[]): Series {
  const sides = finished.flatMap((box) =>
    SIDES.map((side) => {
      const [own, allowed] = [box[side], box[otherSide(side)].runs];
      return { ...own, box, allowed, w: Number(own.runs > allowed) };
    }),
  );
  const teams = addUp(sides.map(({ name, w, runs, allowed }) => ({ name, w, l: 1 - w, runs, allowed })));
  const batters = sides.flatMap(({ name: team, batters }) =>
    batters.map(({ slot: _slot, ...line }) => ({ team, g: 1, ...line })),
  );
  // Both teams may have a pitcher of one name.
  const pitchers = sides.flatMap(({ name: team, pitchers, box, w }) =>
    pitchers.map((line, place) => ({
      team,
      g: 1,
      gs: Number(place === 0),
      w: w * Number(box.win === line.name),
      l: (1 - w) * Number(box.loss === line.name),
      sv: w * Number(box.save === line.name),
      ...line,
    })),
  );
  return {
    teams: teams.sort((a, b) => winningShare(b) - winningShare(a) || b.w - a.w || a.l - b.l),
    batters: addUp(batters),
    pitchers: addUp(pitchers),
  };
}
