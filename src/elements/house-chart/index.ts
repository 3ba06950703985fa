import '../base/fetch-library.js';
import './define.js';
import { HouseChartElement } from './house-chart.js';

export { HouseChartElement };
export type { ChangeDetail, ErrorDetail, PlayDetail, RollDetail } from '../base/events.js';

declare global {
  interface HTMLElementTagNameMap {
    'house-chart': HouseChartElement;
  }
}
