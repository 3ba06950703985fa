import { html, type TemplateResult } from 'lit';
import {
  HOME,
  isOccupied,
  OUTS,
  type Base,
  type Outs,
  type Runner,
  type Situation,
} from '../../core/model/bases.js';
import { BASE_NAMES, describeSituation } from '../../core/text/situation.js';
import { capitalize, count } from '../../core/text/words.js';
import { runsScored } from '../../game/advance.js';
import { reachable } from '../../game/edits.js';
import type { GameState } from '../../game/state.js';
import { button } from './button.js';
import { drawField, movesToDraw } from './field.js';

export interface DiamondActions {
  tap(base: Runner): void;
  toggle(base: Runner): void;
  setOuts(outs: Outs): void;
  /** With no destination the runner is out. */
  move(from: Runner, to?: Base): void;
}

export interface DiamondData {
  game: GameState;
  carries: boolean;
  /** The runner whose moves are on offer. */
  chosen?: Runner;
  /** Absent for a picture. */
  actions?: DiamondActions;
}

const outsButtons = (current: Outs, actions: DiamondActions) =>
  OUTS.map((outs) => button(`${outs} out`, () => actions.setOuts(outs), { pressed: outs === current }));

const runnerButtons = (situation: Situation, runner: Runner, actions: DiamondActions) => [
  reachable(situation, runner).map((to) =>
    button(to === HOME ? 'Scores' : `To ${BASE_NAMES[to]}`, () => actions.move(runner, to)),
  ),
  button('Out', () => actions.move(runner)),
  button('Remove', () => actions.toggle(runner)),
];

/** The field, with its controls and its text twin. */
export function diamondView({ game, carries, chosen, actions }: DiamondData): TemplateResult {
  const result = game.last?.result;
  // Where plays do not carry forward, the situation stays and the drawing shows how the play ended.
  const after = result && !carries ? result : game;
  const baseButton = (base: Runner) =>
    html`<button
      class="controls base ${BASE_NAMES[base]}"
      aria-label="${capitalize(BASE_NAMES[base])} base"
      aria-pressed=${isOccupied(game.bases, base)}
      @click=${() => actions?.tap(base)}
    ></button>`;
  const prefix = after === result ? 'After the play: ' : '';
  const scored = game.last ? runsScored(game.last) : 0;
  const runs = scored ? `; ${count(scored, 'run')} in` : '';

  return html`<div part="field" class="field stack">
    <div class="park">
      ${drawField(movesToDraw(after.bases, result), scored)}${actions && ([1, 2, 3] as const).map(baseButton)}
    </div>
    <div
      class="row small controls"
      role="group"
      aria-label=${chosen ? `Runner on ${BASE_NAMES[chosen]}` : 'Outs'}
      ?hidden=${!actions}
    >
      ${actions && (chosen ? runnerButtons(game, chosen, actions) : outsButtons(game.outs, actions))}
    </div>
    <p part="situation" class="small" aria-live="polite" tabindex="-1">
      ${prefix + capitalize(describeSituation(after)) + runs}
    </p>
  </div>`;
}
