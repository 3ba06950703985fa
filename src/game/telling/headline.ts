import { capitalize } from '../../core/text/words.js';
import { batterResultOf } from '../events/amend.js';
import type { BatterResult } from '../events/event.js';
import type { LogEntry } from '../state.js';

const NAMES: Partial<Record<string, string>> = {
  steal: 'Stolen base',
  'fielders-choice': 'Fielder’s choice',
};

const inWords = (id: string) => NAMES[id] ?? capitalize(id.replaceAll('-', ' '));

export const batterResultIn = ({ result }: LogEntry): BatterResult | undefined =>
  'scoring' in result ? batterResultOf(result.scoring.result) : undefined;

/** Two or three words for an entry whose chart gives it none. */
export function headlineOf(entry: LogEntry): string {
  if (entry.type === 'substitute') return entry.substitute.position === 1 ? 'New pitcher' : 'Substitution';
  if (entry.type === 'edit') return 'On the bases';
  const outs = entry.result.moves.filter(({ out }) => out).length;
  if (outs > 1) return outs > 2 ? 'Triple play' : 'Double play';
  const result = batterResultIn(entry);
  if (result) return inWords(result);
  const cause = entry.event?.moves.find((move) => move.cause)?.cause;
  if (outs > 0) return cause === 'steal' ? 'Caught stealing' : 'Runner out';
  if (cause) return inWords(cause);
  return entry.result.scoring.error ? 'Error' : 'On the bases';
}
