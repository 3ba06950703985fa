import { define } from '../common/define.js';
import { PlayLog } from './play-log.js';

define('play-log', PlayLog);

export { PlayLog };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'play-log': PlayLog;
  }
}
