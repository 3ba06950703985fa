import { printed, type Turn } from '../../chart.js';
import type { RefusalCode } from '../../play.js';

export const DECLARATION = printed(
  'declaration',
  'An optional play, declared after the pitcher’s roll. A walk, strikeout or out on his card stands.',
);

export const barredByPitcher = ({ ask }: Turn): RefusalCode | false =>
  ask('pitcherCard') !== 'other' && 'pitcher-card';

export const barredOrTwoOut = (turn: Turn): RefusalCode | false =>
  turn.outs > 1 ? 'two-out' : barredByPitcher(turn);
