import { printed, type ChartTurn } from '../../model/chart.js';
import type { RefusalCode } from '../../model/play.js';

export const DECLARATION = printed(
  'declaration',
  'The play is optional, and is called after the pitcher’s roll. A walk, strikeout or out on his card stands.',
);

export const barredByPitcher = (turn: ChartTurn): RefusalCode | false =>
  turn.ask('pitcherCard') !== 'other' && 'pitcher-card';

export const barredOrTwoOut = (turn: ChartTurn): RefusalCode | false =>
  turn.outs > 1 ? 'two-out' : barredByPitcher(turn);
