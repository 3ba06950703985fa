import { ChartElement } from '../chart/chart-element.js';

/**
 * Both games' squeeze.
 *
 * @tag squeeze-resolver
 */
export class SqueezeResolver extends ChartElement {
  protected readonly family = 'squeeze';
}
