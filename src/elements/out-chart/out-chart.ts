import { ChartElement } from '../chart/chart-element.js';

/**
 * Payoff's ground out, infield in, play at home, fly out, pop out and line out.
 *
 * @tag out-chart
 */
export class OutChart extends ChartElement {
  protected readonly family = 'out';

  protected override whyEmpty(): string {
    return 'The classic game has no out charts.';
  }
}
