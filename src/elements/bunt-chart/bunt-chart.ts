import { ChartElement } from '../chart/chart-element.js';

/**
 * Both games' sacrifice, the bunt for a hit, and the classic hit and run.
 *
 * @tag bunt-chart
 */
export class BuntChart extends ChartElement {
  protected readonly family = 'bunt';
}
