import { define } from '../common/define.js';
import { SqueezeResolver } from './squeeze-resolver.js';

define('squeeze-resolver', SqueezeResolver);

export { SqueezeResolver };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'squeeze-resolver': SqueezeResolver;
  }
}
