import { printed } from '../../chart.js';
import type { RefusalCode } from '../../play.js';
import type { Turn } from '../../turn.js';

export const DECLARATION = printed(
  'declaration',
  'An optional play, declared after the pitcher’s roll. A walk, strikeout or out on his card stands.',
);

export const barredByPitcher = (turn: Turn): RefusalCode | false =>
  turn.ask('pitcherCard') !== 'other' && 'pitcher-card';

export const barredOrTwoOut = (turn: Turn): RefusalCode | false =>
  turn.outs > 1 ? 'two-out' : barredByPitcher(turn);
