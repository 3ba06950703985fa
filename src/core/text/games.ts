import type { Chart } from '../model/chart.js';
import type { GameRuleset } from '../model/play.js';

export const GAME_NAMES: Record<GameRuleset, string> = {
  payoff: 'Payoff Pitch',
  classic: 'Classic',
  house: 'Any game',
};

export const nameGame = ({ ruleset, game }: Chart): string => game ?? GAME_NAMES[ruleset ?? 'house'];
