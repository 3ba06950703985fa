import { define } from '../common/define.js';
import { BaseballGame } from './baseball-game.js';

define('baseball-game', BaseballGame);

export { BaseballGame };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'baseball-game': BaseballGame;
  }
}
