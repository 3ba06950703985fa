import type { CSSResultGroup } from 'lit';
import { Diamond } from '../common/diamond.js';
import { diamondStyles } from '../common/diamond.styles.js';
import { SmallballElement } from '../common/element.js';

/**
 * Bases, outs and the last play's movement. A tap sets the situation, or in a game moves a runner.
 *
 * @tag diamond-view
 * @csspart field - The diamond with its controls.
 * @csspart situation - The diamond's text twin.
 * @csspart button - The buttons for outs and for moving a runner.
 * @cssprop --smallball-grass - The field's grass.
 * @cssprop --smallball-dirt - The field's dirt.
 * @cssprop --smallball-runner - The runners.
 */
export class DiamondView extends SmallballElement {
  static override styles: CSSResultGroup = [SmallballElement.styles, diamondStyles];

  #diamond = new Diamond(this);

  protected content(): unknown {
    return this.problem ? '' : this.#diamond.render(this.store, this.frozen);
  }
}
