import type { Chart } from '../model/chart.js';
import type { RefusalCode, Refused } from '../model/play.js';

/** What is wrong with the situation. The message goes on to say what the chart needs. */
const SITUATIONS = {
  'no-runner': 'The bases are empty',
  'runner-on-third': 'With a runner on third it’s a squeeze',
  'no-runner-on-third': 'Nobody is on third',
  'wrong-bases': 'The runners are on other bases',
  'two-out': 'There are two out',
  'too-many-outs': 'There is one out',
  'too-few-outs': 'Nobody is out',
};

/** What a chart needs, where there is room for no more than a few words. */
const NEEDS: Record<keyof typeof SITUATIONS, string> = {
  'no-runner': 'a runner',
  'runner-on-third': 'third empty',
  'no-runner-on-third': 'a runner on third',
  'wrong-bases': 'other runners',
  'two-out': 'under two out',
  'too-many-outs': 'nobody out',
  'too-few-outs': 'an out',
};

const OTHER_REASONS = {
  'pitcher-card': 'The result on the pitcher’s card stands. You can call this play for the next batter.',
  'pinch-hitter': 'A pinch hitter may not bunt for a hit. He can sacrifice or swing away.',
  'already-bunted': 'This player has tried his one bunt for a hit. He can sacrifice or swing away.',
  'missing-chart':
    'We don’t have the game’s table for this play. If you own it, you can enter it as a house chart.',
  'switched-off': 'This play is switched off.',
  'game-over': 'The game is over.',
};

/** Whether other runners or outs would lift the refusal. */
export const isAboutSituation = (code: Refused['code']): code is keyof typeof SITUATIONS =>
  code in SITUATIONS;

export const abbreviateRefusal = ({ code, message }: Refused): string =>
  isAboutSituation(code) ? `Needs ${NEEDS[code]}` : message;

export const refuse = ({ needs }: Pick<Chart, 'needs'>, code: RefusalCode): Refused => ({
  status: 'refused',
  code,
  message: isAboutSituation(code) ? `${SITUATIONS[code]}. This play needs ${needs}.` : OTHER_REASONS[code],
});
