import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { InputName, InputValue } from '../../core/inputs.js';
import { specOf } from '../../core/turn.js';
import { answer, resolveAt, roll, type Desk, type Progress } from '../../game/desk.js';
import { emit } from './events.js';
import { facesOf } from './faces.js';
import { NoticeElement } from './notice-element.js';
import { formStyles } from './form.styles.js';
import type { Respondent } from './question.js';

/**
 * An element in which a play is entered.
 *
 * @fires {CustomEvent<PlayDetail>} smallball-play - The user finished a play here.
 * @fires {CustomEvent<RollDetail>} smallball-roll - Dice were thrown here.
 * @csspart card - The whole element.
 * @csspart questions - The dice, ratings, cards and conditions.
 * @csspart dice - The faces of one throw.
 * @csspart roll - The Roll button.
 * @csspart result - The result, a live region.
 */
export abstract class FormElement extends NoticeElement implements Respondent {
  static override styles: CSSResultGroup = [NoticeElement.styles, formStyles];

  #moveOn?: boolean;

  protected abstract get activeDesk(): Desk | undefined;

  /** @internal */
  respond(name: InputName, value: InputValue | undefined, moveOn?: boolean): void {
    this.report(answer(this.activeDesk!, name, value), moveOn);
  }

  protected throwDice(): void {
    const desk = this.activeDesk!;
    const progress = roll(desk);
    this.report(progress, resolveAt(desk).status === 'needs' && !progress.finished);
  }

  protected report({ thrown, finished }: Progress, moveOn?: boolean): void {
    const dice = Object.entries(thrown).map(([key, value]) => {
      const name = key as InputName;
      const die = specOf(this.activeDesk?.chart, name).dice!;
      return { name, dice: die.name, value, faces: facesOf(die, value) };
    });
    this.tell('');
    this.#moveOn = moveOn && !(finished && !this.store.carries);
    if (dice[0]) emit(this, 'roll', { dice });
    if (finished) emit(this, 'play', finished);
  }

  protected rollButton(label = 'Roll', shortcut?: string | false): TemplateResult {
    return html`<button
      part="button roll"
      class="primary"
      aria-keyshortcuts=${shortcut || nothing}
      @mousedown=${(event: Event) => event.preventDefault()}
      @click=${({ target }: { target: HTMLElement }) => {
        // Taking the focus enters what is being typed. If that finishes the play or is refused, nothing is thrown.
        const { last } = this.store.state;
        this.tell('');
        target.focus();
        const now = this.store.state.last;
        if (!this.notice && (!now || now === last)) this.throwDice();
      }}
    >
      ${label}
    </button>`;
  }

  protected override updated(): void {
    const desk = this.#moveOn && this.activeDesk;
    this.#moveOn = false;
    if (!desk) return;
    const result = resolveAt(desk);
    const open = !desk.store.state.last && result.status === 'needs';
    const selector = open
      ? `[data-name=${result.input.name}] :enabled`
      : desk.store.state.last
        ? '.result'
        : '.primary';
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
