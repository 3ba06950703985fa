import { SQUEEZE_CHARTS } from '../../core/charts/squeezes.js';
import { ChartElement } from '../base/chart-element.js';

/**
 * Both games' squeeze.
 *
 * @tag squeeze-resolver
 */
export class SqueezeResolver extends ChartElement {
  /** @internal */
  protected readonly family = SQUEEZE_CHARTS;
}
