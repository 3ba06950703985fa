import { define } from '../common/define.js';
import { HouseChartElement } from './house-chart.js';

define('house-chart', HouseChartElement);

export { HouseChartElement };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../common/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'house-chart': HouseChartElement;
  }
}
