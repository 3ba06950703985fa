import { html, nothing, type PropertyDeclarations } from 'lit';
import {
  ALL_DICE,
  DICE,
  describeRoll,
  throwDice,
  type Dice,
  type DiceName,
  type Roll,
} from '../../core/dice.js';
import { die, isDie, type InputName, type InputValue } from '../../core/inputs.js';
import { RULINGS } from '../../core/rulings.js';
import { playOf, resolveAt, type Desk } from '../../game/desk.js';
import { emit } from '../common/events.js';
import { detailOf, renderFaces, renderThrown } from '../common/faces.js';
import { FormElement } from '../common/form-element.js';
import { askedSoFar, renderQuestions, rollButton } from '../common/play-form.js';
import { renderQuestion } from '../common/question.js';
import { resultRegion } from '../common/result-region.js';

/**
 * Shows and rolls the dice that its game's pending play needs, or takes real ones. Alone, it rolls its `dice`.
 *
 * @tag dice-roller
 * @csspart card - The whole element.
 * @csspart questions - The dice, and whatever else the play needs next.
 * @csspart dice - The faces of one throw.
 * @csspart roll - The Roll button.
 * @csspart result - What was rolled, or why the play is not allowed; a live region.
 */
export class DiceRoller extends FormElement {
  static override properties: PropertyDeclarations = { dice: {} };

  /** What it rolls alone: `2d6`, the default, `d6`, `3d6`, `d10`, `d20`, `d66`, `d100` or `1-56`. */
  declare dice?: DiceName;

  #thrown?: [Dice, Roll | undefined];

  /** The chart touched last, or else the first whose play is allowed. */
  protected get activeDesk(): Desk | undefined {
    const { members, touched } = this.store;
    const desks = [...members].flatMap(({ desk, frozen }) =>
      desk?.store === this.store && !frozen ? desk : [],
    );
    return (
      desks.find((desk) => desk === touched) ??
      desks.find((desk) => resolveAt(desk).status !== 'refused') ??
      desks[0]
    );
  }

  get #ownDice(): Dice {
    const name = this.choice('dice', this.dice, DICE) ?? '2d6';
    return ALL_DICE.find((dice) => dice.name === name)!;
  }

  /** @internal */
  override respond(name: InputName, value: InputValue | undefined, moveOn?: boolean): void {
    if (this.activeDesk) return super.respond(name, value, moveOn);
    this.#thrown = [this.#ownDice, value as Roll];
    this.tell('');
  }

  /** @internal */
  override throwDice(): void {
    if (this.activeDesk) return super.throwDice();
    const dice = this.#ownDice;
    const value = throwDice(dice, this.store.random);
    this.respond('roll', value);
    emit(this, 'roll', { dice: [detailOf('roll', dice, value)] });
  }

  protected content(): unknown {
    const own = this.#ownDice;
    const desk = this.activeDesk;
    const form = this.frozen ? undefined : this;
    const value = this.#thrown?.[0] === own ? this.#thrown[1] : undefined;
    let questions: unknown = [
      renderQuestion(form, 'roll', die(own.name, own), value),
      value == null ? renderFaces(own) : nothing,
    ];
    let message =
      value == null
        ? ''
        : `Rolled ${describeRoll(value)}. ${own.name === '1-56' ? RULINGS.diceChart.even : ''}`;
    let allowed = true;

    if (desk) {
      const { chart, store } = desk;
      const play = playOf(desk);
      const status = resolveAt(desk, play);
      const reached = askedSoFar(chart, play);
      const needed = status.status === 'needs' && status.input.name;
      const last = store.carries ? store.state.last?.play?.inputs : undefined;
      allowed = status.status !== 'refused';
      message = 'message' in status && !last ? status.message : '';
      questions = [
        renderQuestions(form, chart, play, (name) => name === needed || (isDie(name) && reached(name))),
        // In a game that has moved on, the dice stay where they fell.
        renderThrown(chart, last),
      ];
    }
    return this.problem
      ? nothing
      : html`<div part="card" class="card">
          ${desk && html`<b>${desk.chart.title}</b>`}
          <div part="questions" class="row questions">
            ${questions}<span class="controls">${form && allowed ? rollButton(this) : nothing}</span>
          </div>
          ${resultRegion(message)} ${this.renderNotice()}
        </div>`;
  }
}
