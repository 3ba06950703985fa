import { abbreviateFielder, nameFielder, placeOfFielder } from '../../core/text/fielders.js';
import { plain } from '../../core/text/words.js';
import { ONE_TO_NINE, PITCHER, type Player } from '../model/teams.js';

export const abbreviatePosition = (position: Player['position']): string =>
  typeof position === 'number' ? abbreviateFielder(position) : (position ?? '');

/** The short forms, which alone can be told from a name. `OF` and the like say that a player has no one position. */
export const SHORT_POSITION = '(?:[123]B|SS|[LCR]F|DH|[LR]HP|[SR]P|OF|IF|P[HR]|UT(?:IL)?|C|P)';

/** Of several, such as `2B/SS` or `RF-CF`, the first is where he plays. `null` is a roving player's, and undefined no position at all. */
export function readPosition(cell: string): Player['position'] | null {
  const [text = ''] = plain(cell)
    .replace(/[().]/g, '')
    .split(/ ?[/,-] ?/);
  if (text === 'dh' || text === 'designated hitter') return 'DH';
  if (/^([sr]p|[lr]hp)$/.test(text)) return PITCHER;
  if (/^(of|if|p[hr]|ut(il)?)$/.test(text)) return null;
  return ONE_TO_NINE.find((position) => {
    const place = placeOfFielder(position);
    const spellings = [
      `${position}`,
      plain(abbreviateFielder(position)),
      place,
      `${place} base`,
      `${place} field`,
    ];
    return spellings.includes(text) || nameFielder(position) === `the ${text}`;
  });
}
