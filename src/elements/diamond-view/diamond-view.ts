import { nothing, type CSSResultGroup } from 'lit';
import { COMMON, readAttributes } from '../base/attributes.js';
import { SmallballElement } from '../base/element.js';
import { Diamond } from '../controllers/diamond.js';
import { diamondStyles } from '../styles/diamond.js';
import { hostStyles } from '../styles/host.js';
import { diamondView } from '../views/diamond.js';
import { runnerNames, runnerNameStyles } from '../views/runner-names.js';
import { runnerMoves } from './runner-moves.js';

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
  static override styles: CSSResultGroup = [hostStyles, diamondStyles, runnerNameStyles];

  #diamond = new Diamond(this, () => this.store);

  protected override willUpdate(): void {
    const { values, problems } = readAttributes(this, COMMON);
    const lost = this.stores.takeUp(values);
    this.errors.problem = problems[0] ?? lost;
  }

  protected override render(): unknown {
    const diamond = this.#diamond.view(this.isReadonly);
    const names = runnerNames(this.store.state.runners);
    return super.render(this.errors.problem ? nothing : diamondView(diamond, runnerMoves(diamond), names));
  }
}
