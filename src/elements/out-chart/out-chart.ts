import { OUT_CHARTS } from '../../core/charts/outs.js';
import { BuiltInChartElement } from '../base/built-in-chart-element.js';
import type { CardData } from '../card/card-data.js';
import { cardView } from '../views/chart/card.js';
import { tableView } from '../views/chart/table.js';

/**
 * Payoff's ground out, infield in, play at home, fly out, pop out and line out.
 *
 * @tag out-chart
 */
export class OutChart extends BuiltInChartElement {
  /** @internal */
  protected readonly family = OUT_CHARTS;

  /** @internal */
  protected draw(card: CardData): unknown {
    return cardView(card, { table: tableView });
  }

  /** @internal */
  protected override whyEmpty(): string {
    return 'The classic game has no out charts.';
  }
}
