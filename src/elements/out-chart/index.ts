import { define } from '../common/define.js';
import { OutChart } from './out-chart.js';

define('out-chart', OutChart);

export { OutChart };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'out-chart': OutChart;
  }
}
