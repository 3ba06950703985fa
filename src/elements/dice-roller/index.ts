import { define } from '../common/define.js';
import { DiceRoller } from './dice-roller.js';

define('dice-roller', DiceRoller);

export { DiceRoller };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'dice-roller': DiceRoller;
  }
}
