import { runnersOn } from '../../core/model/bases.js';
import { sum } from '../../core/model/dice.js';
import { copyJson } from '../../core/model/values.js';
import { runsScored } from '../advance.js';
import { stopAtWinningRun } from '../events/amend.js';
import type { CausedMove, EventResult, ResultCode } from '../events/event.js';
import { crossers } from '../events/score-event.js';
import { upToDate } from '../follower.js';
import { Lineups } from '../players/lineups.js';
import { otherSide, PITCHER, sideAtBat, type SideName, type Team, type Teams } from '../players/teams.js';
import type { GameRecord, LogEntry } from '../state.js';
import { Charges } from './charges.js';
import { decide, type Entrance, type GoAhead } from './decisions.js';
import {
  batterLine,
  pitcherLine,
  type BatterLine,
  type BoxScore,
  type Side,
  type PitcherLine,
} from './lines.js';

type Figure = Exclude<keyof BatterLine, 'name' | 'slot'>;

/** What each result adds to the batter's line, and to the pitcher's where he has the same column. */
const FIGURES: Partial<Record<ResultCode, Figure[]>> = {
  '1B': ['h'],
  '2B': ['h', 'doubles'],
  '3B': ['h', 'triples'],
  HR: ['h', 'hr'],
  BB: ['bb'],
  HBP: ['hbp'],
  K: ['so'],
  SH: ['sh'],
  SF: ['sf'],
};

function creditResult(
  { result, atBat, rbi }: EventResult['scoring'],
  batter: BatterLine,
  pitcher: PitcherLine,
): void {
  if (atBat) batter.ab++;
  batter.rbi += rbi;
  for (const figure of (result && FIGURES[result]) ?? []) {
    batter[figure]++;
    if (figure in pitcher) pitcher[figure as Figure & keyof PitcherLine]++;
  }
}

function errorsOn(entry: LogEntry): number {
  if (entry.type === 'play') return Number(entry.result.scoring.error) + (entry.event?.errors?.length ?? 0);
  return entry.type === 'event' ? entry.event.errors?.length || Number(entry.result.scoring.error) : 0;
}

function emptySide({ name, lineup, pitcher }: Team): Side {
  const box = { name, innings: [], runs: 0, hits: 0, errors: 0, left: 0, batters: [], pitchers: [] };
  for (const [index, player] of lineup.entries()) batterLine(box, player.name, index + 1);
  pitcherLine(box, pitcher.name);
  return box;
}

/** Reads a log from its first entry, and keeps everyone's figures. */
class Scorer {
  readonly sides: Record<SideName, Side>;
  readonly entrances = new Map<PitcherLine, Entrance>();
  goAhead?: GoAhead;
  #lineups: Lineups;
  #charges = new Charges();
  #runs = { away: 0, home: 0 };

  constructor(teams: Teams) {
    this.sides = { away: emptySide(teams.away), home: emptySide(teams.home) };
    this.#lineups = new Lineups(teams);
  }

  follow(entry: LogEntry): void {
    if (entry.type === 'substitute') {
      const { side, slot, name, position } = entry.substitute;
      if (slot) batterLine(this.sides[side], name, slot);
      if (position === PITCHER) pitcherLine(this.sides[side], name);
    } else {
      // Version 1 recorded a walk-off as if the game had gone on.
      this.#score(entry.type === 'play' ? stopAtWinningRun(entry) : entry);
    }
    this.#lineups.follow(entry);
  }

  #pitcherOf(side: SideName): PitcherLine {
    return pitcherLine(this.sides[side], this.#lineups[side].pitcher);
  }

  #score(entry: LogEntry): void {
    const { before, result } = entry;
    const moves: CausedMove[] = result.moves;
    const batting = sideAtBat(before);
    const fielding = otherSide(batting);
    const box = this.sides[batting];
    const pitcher = this.#pitcherOf(fielding);
    const batter = batterLine(box, this.#lineups.meetBatter(before), this.#lineups[batting].up + 1);
    const lineOf = ({ from }: CausedMove) =>
      from ? box.batters.find(({ name }) => name === this.#lineups.runners[from]) : batter;
    const lead = () => this.#runs[batting] - this.#runs[fielding];

    if (!this.entrances.has(pitcher))
      this.entrances.set(pitcher, { lead: -lead(), runners: runnersOn(before.bases).length });
    pitcher.outs = Math.max(pitcher.outs + result.outs - before.outs, 0);
    this.sides[fielding].errors += errorsOn(entry);
    if ('scoring' in result) creditResult(result.scoring, batter, pitcher);

    for (const move of moves) {
      const runner = (move.cause === 'steal' || move.how === 'caught-stealing') && lineOf(move);
      if (runner) runner[move.out ? 'cs' : 'sb']++;
    }

    const scorers = result.runs > 0 ? crossers(moves).slice(0, runsScored(entry)) : [];
    for (const runner of scorers.map(lineOf)) if (runner) runner.r++;
    for (const { pitcher: chargedTo, isEarned } of this.#charges.follow(entry, pitcher, scorers)) {
      chargedTo.r++;
      if (isEarned) chargedTo.er++;
      this.#runs[batting]++;
      if (lead() === 1) this.goAhead = { side: batting, ofRecord: this.#pitcherOf(batting), chargedTo };
    }
    if (result.outs > 2) box.left += moves.filter(({ to, out }) => to > 0 && !out).length - scorers.length;
  }
}

const scorerOf = upToDate((teams) => new Scorer(teams));

/** A copy of the scorer's figures, with the totals. */
const totalled = (side: Side, innings: number[]): Side => ({
  ...copyJson(side),
  innings: [...innings],
  runs: sum(innings),
  hits: sum(side.batters.map(({ h }) => h)),
});

/** The box score so far, worked out from the log. */
export function boxScoreOf(game: GameRecord): BoxScore {
  const { sides: kept, goAhead, entrances } = scorerOf(game);
  const sides = { away: totalled(kept.away, game.score.away), home: totalled(kept.home, game.score.home) };
  for (const { side, pitcher, er } of game.overrules) {
    const line = sides[side].pitchers.find(({ name }) => name === pitcher);
    if (line && er !== undefined) line.er = Math.min(er, line.r);
  }
  if (!game.over || !goAhead) return { ...sides, win: null, loss: null, save: null };

  // Only a walk-off ends a game with runners on.
  sides.home.left += runnersOn(game.bases).length;
  const chosen = game.overrules.find(({ side, win }) => win && side === goAhead.side)?.pitcher;
  return { ...sides, ...decide(kept[goAhead.side].pitchers, goAhead, entrances, chosen) };
}
