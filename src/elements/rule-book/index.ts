import '../base/fetch-library.js';
import './define.js';
import { RuleBook } from './rule-book.js';

export { RuleBook };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'rule-book': RuleBook;
  }
}
