import './define.js';
import { BaseballGame } from './baseball-game.js';

export { BaseballGame };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'baseball-game': BaseballGame;
  }
}
