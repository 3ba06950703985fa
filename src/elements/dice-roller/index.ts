import './define.js';
import { DiceRoller } from './dice-roller.js';

export { DiceRoller };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'dice-roller': DiceRoller;
  }
}
