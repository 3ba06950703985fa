import { define } from '../common/define.js';
import { DiamondView } from './diamond-view.js';

define('diamond-view', DiamondView);

export { DiamondView };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'diamond-view': DiamondView;
  }
}
