import { SQUEEZE_CHARTS } from '../../core/charts/squeezes.js';
import { BuiltInChartElement } from '../base/built-in-chart-element.js';
import type { CardData } from '../card/card-data.js';
import { cardView } from '../views/chart/card.js';
import { tableView } from '../views/chart/table.js';
import { worthFold } from '../views/chart/worth.js';

/**
 * Both games' squeeze.
 *
 * @tag squeeze-resolver
 */
export class SqueezeResolver extends BuiltInChartElement {
  /** @internal */
  protected readonly family = SQUEEZE_CHARTS;

  /** @internal */
  protected draw(card: CardData): unknown {
    return cardView(card, { table: tableView, worth: worthFold });
  }
}
