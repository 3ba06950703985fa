import { MULTIPLE_OUTS } from '../../core/text/scorebook.js';
import { isCaughtStealing, RESULT_CODES, type Cause } from '../model/event.js';
import type { Facts } from '../telling/words.js';

const CODES: Record<Cause, string> = {
  steal: 'SB',
  error: '',
  'wild-pitch': 'WP',
  'passed-ball': 'PB',
  balk: 'BK',
  pickoff: 'PK',
};

/** Scorebook notation, such as `1B, E9` or `K, CS`. */
export function lineOfEvent({ batter, moves, errors = [], fielder }: Facts): string {
  const outsMade = moves.filter(({ out }) => out).length;
  const isCaught = moves.some(isCaughtStealing);
  const causes = moves.map(({ cause }) => cause && !(isCaught && cause === 'steal') && CODES[cause]);
  const isToldByErrors = batter === 'error' && errors.length > 0;
  const isToldByOuts = batter === 'out' && outsMade > 1 && !fielder;
  const code = batter && !isToldByErrors && !isToldByOuts ? RESULT_CODES[batter] : '';
  const result = code && fielder ? `${code}${batter === 'sacrifice-fly' ? '' : ' '}${fielder}` : code;
  const parts = [result, ...new Set(causes), isCaught && 'CS', ...errors.map((position) => `E${position}`)];
  const outs = MULTIPLE_OUTS[outsMade] ?? '';
  return `${parts.filter(Boolean).join(', ')} ${outs}`.trim() || (outsMade > 0 ? 'Out' : 'Advance');
}
