import { sum } from '../../core/model/dice.js';
import type { Play } from '../../core/model/play.js';
import { capitalize, count, withFullStop } from '../../core/text/words.js';
import { runsScored } from '../advance.js';
import type { BoxScore } from '../box/lines.js';
import type { GameRecord, LogEntry, Position } from '../state.js';

/** A play's link, or '' when it has none. */
export type Linker = (play: Play) => string;

export const nameInning = ({ half, inning }: Position): string => `${capitalize(half)} ${inning}`;

export function describeScore(game: GameRecord): string {
  const { over, teams, score } = game;
  return `${over ? 'Final' : nameInning(game)}: ${teams.away.name} ${sum(score.away)}, ${teams.home.name} ${sum(score.home)}`;
}

export const describeDecisions = ({ win, loss, save }: BoxScore): string =>
  Object.entries({ Win: win, Loss: loss, Save: save })
    .flatMap(([decision, pitcher]) => (pitcher ? withFullStop(`${decision}: ${pitcher}`) : []))
    .join(' ');

/** The scorebook line, or '' for an entry that has none. */
export const lineOf = ({ result }: LogEntry): string => ('scoring' in result ? result.scoring.line : '');

/** `batter` is whoever was up. */
export function describeEntry(entry: LogEntry, batter = entry.before.batter): string {
  const { result } = entry;
  const counted = runsScored(entry);
  const walkOff = counted < result.runs ? ` The game ends after ${count(counted, 'run')}.` : '';
  const isHis = entry.type === 'play' || (entry.type === 'event' && entry.event.batter);
  const line = lineOf(entry);
  return `${isHis && batter ? `${batter}: ` : ''}${result.summary}${line && ` (${line})`}${walkOff}`;
}

export const linkOf = ({ play }: LogEntry, link: Linker): string =>
  play && play.chart !== 'basic/at-bat' ? link(play) : '';
