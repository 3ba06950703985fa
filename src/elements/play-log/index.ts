import './define.js';
import { PlayLog } from './play-log.js';

export { PlayLog };
export type { ChangeDetail, ErrorDetail, OpenDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'play-log': PlayLog;
  }
}
