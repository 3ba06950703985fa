import { sum } from '../core/model/dice.js';
import type { Play } from '../core/model/play.js';
import { describeSituation } from '../core/text/situation.js';
import { capitalize, count } from '../core/text/words.js';
import { runsScored } from './advance.js';
import type { LogEntry, Position } from './state.js';

/** A play's link, or '' when it has none. */
type Linker = (play: Play) => string;

export const nameInning = ({ half, inning }: Position): string => `${capitalize(half)} ${inning}`;

export const describeScore = (position: Position): string =>
  `${position.over ? 'Final' : nameInning(position)}: Away ${sum(position.score.away)}, Home ${sum(position.score.home)}`;

export function describeEntry(entry: LogEntry): string {
  const { before, play, result } = entry;
  const counted = runsScored(entry);
  const walkOff = counted < result.runs ? ` The game ends after ${count(counted, 'run')}.` : '';
  const batter = before.batter ? `${before.batter}: ` : '';
  return play ? `${batter}${result.summary} (${result.scoring.line})${walkOff}` : result.summary;
}

export const linkOf = ({ play }: LogEntry, link: Linker): string =>
  play && play.chart !== 'basic/at-bat' ? link(play) : '';

/** One line an entry. In Markdown, whatever a name or a note holds stays text. */
export const logAsText = (
  position: Position,
  log: readonly LogEntry[],
  link: Linker,
  markdown?: boolean,
): string =>
  `${describeScore(position)}\n\n` +
  log
    .map((entry) => {
      const text = `${nameInning(entry.before)}, ${describeSituation(entry.before)}. ${describeEntry(entry)}`;
      const address = linkOf(entry, link);
      return markdown
        ? `- ${text.replace(/[\\`*_[\]<>&~|@]|:(?=\/)/g, '\\$&').replace(/\s/g, ' ')}${address && ` [Replay](<${address}>)`}\n`
        : `${text}${address && ` ${address}`}\n`;
    })
    .join('');

/** A spreadsheet takes some text for a formula, and a line such as 6-3 for a date, unless an apostrophe leads it. */
const csvCell = (value: string | number): string =>
  typeof value === 'number'
    ? `${value}`
    : `"${value.replace(/^(?=\s*[-=+@]|[\t\r]|[\d/.: -]+$)/, "'").replace(/"/g, '""')}"`;

export const logAsCsv = (log: readonly LogEntry[], link: Linker): string =>
  '\ufeffInning,Situation,Batter,Line,Runs,Summary,Link\r\n' +
  log
    .map((entry) => {
      const { before, play, result } = entry;
      const cells = [
        nameInning(before),
        describeSituation(before),
        before.batter,
        play ? result.scoring.line : '',
      ];
      return `${[...cells, runsScored(entry), result.summary, linkOf(entry, link)].map(csvCell).join(',')}\r\n`;
    })
    .join('');
