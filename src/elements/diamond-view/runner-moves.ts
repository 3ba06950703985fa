import { html, type TemplateResult } from 'lit';
import { HOME, runnersOn, type Base, type Bases, type Runner } from '../../core/model/bases.js';
import { BASE_NAMES } from '../../core/text/situation.js';
import { button } from '../views/button.js';
import type { DiamondData } from '../views/diamond.js';

/** The bases that a runner can reach, forward or back, without meeting another. */
export function reachable(bases: Bases, from: Runner): Base[] {
  const others = runnersOn(bases).filter((other) => other !== from);
  const isClear = (to: Base) =>
    others.every((other) => other < Math.min(from, to) || other > Math.max(from, to));
  return ([1, 2, 3, HOME] as const).filter((to) => to !== from && isClear(to));
}

/** In a game, where a runner who has been tapped can go. */
export function runnerMoves({ drawn, chosen, actions }: DiamondData): TemplateResult | undefined {
  if (!chosen || !actions) return;
  const goTo = (to: Base) =>
    button(to === HOME ? 'Scores' : `To ${BASE_NAMES[to]}`, () => actions.move(chosen, to));
  return html`<div class="row small controls" role="group" aria-label="Runner on ${BASE_NAMES[chosen]}">
    ${reachable(drawn.bases, chosen).map(goTo)}
    ${button('Out', () => actions.move(chosen))}${button('Remove', () => actions.toggle(chosen))}
  </div>`;
}
