import './define.js';
import { GameRecap } from './game-recap.js';

export { GameRecap };
export type { ErrorDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-recap': GameRecap;
  }
}
