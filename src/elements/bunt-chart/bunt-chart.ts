import { BUNT_CHARTS } from '../../core/charts/bunts.js';
import { ChartElement } from '../base/chart-element.js';
import { tableView } from '../views/chart/table.js';
import { worthFold } from '../views/chart/worth.js';

/**
 * Both games' sacrifice, the bunt for a hit, and the classic hit and run.
 *
 * @tag bunt-chart
 */
export class BuntChart extends ChartElement {
  /** @internal */
  protected readonly family = BUNT_CHARTS;
  /** @internal */
  protected readonly views = { table: tableView, worth: worthFold };
}
