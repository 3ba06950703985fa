import type { Chart } from '../model/chart.js';
import type { Ruleset } from '../model/play.js';

export const GAME_NAMES: Record<Ruleset, string> = { payoff: 'Payoff Pitch', classic: 'Classic' };

export const nameGame = ({ ruleset, game }: Chart): string =>
  game ?? (ruleset ? GAME_NAMES[ruleset] : 'Any game');
