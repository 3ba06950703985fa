import './define.js';
import { DiamondView } from './diamond-view.js';

export { DiamondView };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'diamond-view': DiamondView;
  }
}
