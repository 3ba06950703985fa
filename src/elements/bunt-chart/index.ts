import '../base/fetch-library.js';
import './define.js';
import { BuntChart } from './bunt-chart.js';

export { BuntChart };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'bunt-chart': BuntChart;
  }
}
