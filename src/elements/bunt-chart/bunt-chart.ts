import { BUNT_CHARTS } from '../../core/charts/bunts.js';
import { BuiltInChartElement } from '../base/built-in-chart-element.js';
import type { CardData } from '../card/card-data.js';
import { cardView } from '../views/chart/card.js';
import { numbersView } from '../views/chart/numbers.js';
import { tableView } from '../views/chart/table.js';
import { worthFold } from '../views/chart/worth.js';

/**
 * Both games' sacrifice, the bunt for a hit, and the classic hit and run.
 *
 * @tag bunt-chart
 */
export class BuntChart extends BuiltInChartElement {
  /** @internal */
  protected readonly family = BUNT_CHARTS;

  /** @internal */
  protected draw(card: CardData): unknown {
    return cardView(card, { table: tableView, numbers: numbersView, worth: worthFold });
  }
}
