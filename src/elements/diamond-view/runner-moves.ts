import { html, type TemplateResult } from 'lit';
import { HOME, type Base } from '../../core/model/bases.js';
import { BASE_NAMES } from '../../core/text/situation.js';
import { reachable } from '../../game/edits.js';
import { button } from '../views/button.js';
import type { DiamondData } from '../views/diamond.js';

/** In a game, where a runner who has been tapped can go. */
export function runnerMoves({ drawn, chosen, actions }: DiamondData): TemplateResult | undefined {
  if (!chosen || !actions) return;
  const goTo = (to: Base) =>
    button(to === HOME ? 'Scores' : `To ${BASE_NAMES[to]}`, () => actions.move(chosen, to));
  return html`<div class="row small controls" role="group" aria-label="Runner on ${BASE_NAMES[chosen]}">
    ${reachable({ bases: drawn.bases, outs: 0 }, chosen).map(goTo)}
    ${button('Out', () => actions.move(chosen))}${button('Remove', () => actions.toggle(chosen))}
  </div>`;
}
