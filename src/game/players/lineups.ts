import { BATTER, HOME } from '../../core/model/bases.js';
import type { Effect } from '../../core/model/play.js';
import { upToDate } from '../follower.js';
import type { GameRecord, LogEntry, Position } from '../state.js';
import {
  LONGEST_NAME,
  PITCHER,
  sideAtBat,
  type Player,
  type SideName,
  type Slot,
  type Substitution,
  type Team,
  type Teams,
} from './teams.js';

/** Who is in the game for one side. */
export interface Lineup {
  order: string[];
  /** The index in `order` of the man due up. */
  up: number;
  pitcher: string;
  /** Where the pitcher bats, or did until he was hit for. */
  pitcherSlot?: Slot;
  positions: Map<string, Player['position']>;
  /** Those who came in to bat in this half inning, and have not yet. */
  pinchHitters: Set<string>;
  buntedForHit: Set<string>;
  /** Everyone who has been in the game. */
  used: Set<string>;
}

function startingLineup({ lineup, pitcher }: Team): Lineup {
  const order = lineup.map(({ name }) => name);
  return {
    order,
    up: 0,
    pitcher: pitcher.name,
    pitcherSlot: (order.indexOf(pitcher.name) + 1 || undefined) as Slot | undefined,
    positions: new Map(lineup.map(({ name, position }) => [name, position])),
    pinchHitters: new Set(),
    buntedForHit: new Set(),
    used: new Set([...order, pitcher.name]),
  };
}

/** Moves whatever is known of the batter and runners, by base, to where each ended. */
export function afterMoves<Known>(
  byBase: readonly (Known | undefined)[],
  { moves, outs }: Effect,
): (Known | undefined)[] {
  const after: (Known | undefined)[] = [];
  for (const { from, to, out } of moves) {
    if (!out && outs < 3 && to !== BATTER && to !== HOME) after[to] = byBase[from];
  }
  return after;
}

/** Version 1 set no limit on a name. */
export const batterNamedAt = ({ batter }: Position): string => batter.slice(0, LONGEST_NAME).trim();

const endsTurn = (entry: LogEntry): boolean =>
  (entry.type === 'play' || entry.type === 'event') && entry.result.scoring.result !== null;

/** Follows a log from its first entry, to know who bats, runs and fields at each. */
export class Lineups {
  readonly away: Lineup;
  readonly home: Lineup;
  /** Names by base. A runner who was put there by hand has none. */
  runners: (string | undefined)[] = [];
  /** Who was up at each entry so far. */
  readonly batters: string[] = [];

  constructor(teams: Teams) {
    this.away = startingLineup(teams.away);
    this.home = startingLineup(teams.home);
  }

  dueUp(side: SideName): string {
    const { order, up } = this[side];
    return order[up] ?? '';
  }

  fielderAt(side: SideName, position: Player['position']): string | undefined {
    return [...this[side].positions].find(([, held]) => held === position)?.[0];
  }

  /** Version 1 had no substitutes, and named whoever was up. */
  meetBatter(position: Position): string {
    const side = sideAtBat(position);
    const name = batterNamedAt(position);
    if (name) this[side].order[this[side].up] = name;
    return this.dueUp(side);
  }

  follow(entry: LogEntry): void {
    const batter = this.meetBatter(entry.before);
    const batting = this[sideAtBat(entry.before)];
    this.batters.push(batter);
    if (entry.type === 'substitute') return this.#substitute(entry.substitute, entry.before);

    this.runners[BATTER] = batter;
    this.runners = afterMoves(this.runners, entry.result);
    if (entry.play?.chart === 'payoff/bunt-for-hit') batting.buntedForHit.add(batter);
    if (endsTurn(entry)) {
      batting.pinchHitters.delete(batter);
      batting.up = (batting.up + 1) % batting.order.length;
    }
    if (entry.result.outs > 2) batting.pinchHitters.clear();
  }

  #substitute({ side, slot, name, position }: Substitution, before: Position): void {
    const lineup = this[side];
    const replaced = slot && lineup.order[slot - 1];
    lineup.used.add(name);
    if (replaced && replaced !== name) {
      lineup.order[slot - 1] = name;
      // Until he is given a position he has that of the man he replaced, though never the mound.
      const inherited = lineup.positions.get(replaced);
      if (inherited !== PITCHER) lineup.positions.set(name, inherited);
      lineup.positions.delete(replaced);
      if (side === sideAtBat(before)) {
        if (!this.runners.includes(replaced)) lineup.pinchHitters.add(name);
        this.runners = this.runners.map((runner) => (runner === replaced ? name : runner));
      }
    }
    if (!position) return;
    const holder = this.fielderAt(side, position);
    if (holder) lineup.positions.delete(holder);
    lineup.positions.set(name, position);
    if (position === PITCHER) Object.assign(lineup, { pitcher: name, pitcherSlot: slot });
  }
}

const lineupsAfter = upToDate((teams) => new Lineups(teams));

/** Who is where now. */
export function lineupsOf(game: GameRecord): Readonly<Lineups> {
  const lineups = lineupsAfter(game);
  lineups.meetBatter(game);
  return lineups;
}
