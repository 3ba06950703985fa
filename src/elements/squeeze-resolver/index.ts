import '../base/fetch-library.js';
import './define.js';
import { SqueezeResolver } from './squeeze-resolver.js';

export { SqueezeResolver };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'squeeze-resolver': SqueezeResolver;
  }
}
