import { define } from '../common/define.js';
import { BuntChart } from './bunt-chart.js';

define('bunt-chart', BuntChart);

export { BuntChart };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'bunt-chart': BuntChart;
  }
}
