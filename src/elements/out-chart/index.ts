import '../base/fetch-library.js';
import './define.js';
import { OutChart } from './out-chart.js';

export { OutChart };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'out-chart': OutChart;
  }
}
