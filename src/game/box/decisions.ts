import type { SideName } from '../players/teams.js';
import type { BoxScore, PitcherLine } from './lines.js';

/** The run that put a side ahead. */
export interface GoAhead {
  side: SideName;
  /** That side's pitcher at the time. */
  ofRecord: PitcherLine;
  chargedTo: PitcherLine;
}

/** What a pitcher came in to. */
export interface Entrance {
  lead: number;
  runners: number;
}

const STARTER_OUTS = 15;

function winnerAmong(pitchers: PitcherLine[], ofRecord: PitcherLine): PitcherLine {
  const [starter, ...relievers] = pitchers;
  if (ofRecord !== starter || starter.outs >= STARTER_OUTS) return ofRecord;
  return relievers.sort((a, b) => b.outs - a.outs)[0] ?? starter;
}

function earnsSave({ outs }: PitcherLine, { lead, runners }: Entrance): boolean {
  const isTyingRunNear = lead <= runners + 2;
  return outs > 0 && lead > 0 && ((lead <= 3 && outs >= 3) || isTyingRunNear || outs >= 9);
}

/** The win, loss and save of a finished game. `chosen` is the user's own winner. */
export function decide(
  pitchers: PitcherLine[],
  { ofRecord, chargedTo }: GoAhead,
  entrances: Map<PitcherLine, Entrance>,
  chosen?: string,
): Pick<BoxScore, 'win' | 'loss' | 'save'> {
  const winner = pitchers.find(({ name }) => name === chosen) ?? winnerAmong(pitchers, ofRecord);
  const [finisher, entrance] = [...entrances].findLast(([each]) => pitchers.includes(each)) ?? [];
  const isReliever = finisher !== winner && finisher !== pitchers[0];
  const isSaved = finisher && entrance && isReliever && earnsSave(finisher, entrance);
  return { win: winner.name, loss: chargedTo.name, save: isSaved ? finisher.name : null };
}
