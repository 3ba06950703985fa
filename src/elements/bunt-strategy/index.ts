import './define.js';
import { BuntStrategy } from './bunt-strategy.js';

export { BuntStrategy };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'bunt-strategy': BuntStrategy;
  }
}
