import { sum } from '../core/model/dice.js';
import type { Play } from '../core/model/play.js';
import { describeSituation } from '../core/text/situation.js';
import { capitalize, count } from '../core/text/words.js';
import { runsScored } from './advance.js';
import { lineupsOf } from './players/lineups.js';
import type { GameState, LogEntry, Position } from './state.js';

/** A play's link, or '' when it has none. */
type Linker = (play: Play) => string;

export const nameInning = ({ half, inning }: Position): string => `${capitalize(half)} ${inning}`;

export function describeScore(game: GameState): string {
  const { over, teams, score } = game;
  return `${over ? 'Final' : nameInning(game)}: ${teams.away.name} ${sum(score.away)}, ${teams.home.name} ${sum(score.home)}`;
}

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

/** Whatever a name or a note holds stays text. */
const escapeMarkdown = (text: string) =>
  text.replace(/[\\`*_[\]<>&~|@]|:(?=\/)/g, '\\$&').replace(/\s/g, ' ');

/** The score, and then one line an entry. */
export function logAsText(game: GameState, link: Linker, markdown?: boolean): string {
  const { batters } = lineupsOf(game);
  const lines = game.log.map((entry, index) => {
    const text = `${nameInning(entry.before)}, ${describeSituation(entry.before)}. ${describeEntry(entry, batters[index])}`;
    const address = linkOf(entry, link);
    return markdown
      ? `- ${escapeMarkdown(text)}${address && ` [Replay](<${address}>)`}\n`
      : `${text}${address && ` ${address}`}\n`;
  });
  return `${markdown ? escapeMarkdown(describeScore(game)) : describeScore(game)}\n\n${lines.join('')}`;
}

/** A spreadsheet takes some text for a formula, and a line such as 6-3 for a date, unless an apostrophe leads it. */
const csvCell = (value: string | number): string =>
  typeof value === 'number'
    ? `${value}`
    : `"${value.replace(/^(?=\s*[-=+@]|[\t\r]|[\d/.: -]+$)/, "'").replace(/"/g, '""')}"`;

export function logAsCsv(game: GameState, link: Linker): string {
  const { batters } = lineupsOf(game);
  const rows = game.log.map((entry, index) => {
    const { before, result } = entry;
    const cells = [nameInning(before), describeSituation(before), batters[index] ?? '', lineOf(entry)];
    return `${[...cells, runsScored(entry), result.summary, linkOf(entry, link)].map(csvCell).join(',')}\r\n`;
  });
  return `\ufeffInning,Situation,Batter,Line,Runs,Summary,Link\r\n${rows.join('')}`;
}
