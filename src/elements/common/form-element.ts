import type { CSSResultGroup } from 'lit';
import { specOf } from '../../core/chart.js';
import type { Roll } from '../../core/dice.js';
import type { InputName, InputValue } from '../../core/inputs.js';
import { answer, resolveAt, roll, type Desk, type Progress } from '../../game/desk.js';
import { emit } from './events.js';
import { detailOf } from './faces.js';
import { NoticeElement } from './notice-element.js';
import { formStyles } from './form.styles.js';
import type { PlayForm } from './play-form.js';

/**
 * An element in which a play is entered.
 *
 * @fires {CustomEvent<PlayDetail>} smallball-play - The user finished a play here.
 * @fires {CustomEvent<RollDetail>} smallball-roll - Dice were thrown here.
 */
export abstract class FormElement extends NoticeElement implements PlayForm {
  static override styles: CSSResultGroup = [NoticeElement.styles, formStyles];

  #moveOn?: boolean;

  protected abstract get activeDesk(): Desk | undefined;

  /** @internal */
  respond(name: InputName, value: InputValue | undefined, moveOn?: boolean): void {
    this.report(answer(this.activeDesk!, name, value), moveOn);
  }

  /** @internal */
  throwDice(): void {
    const desk = this.activeDesk!;
    const progress = roll(desk);
    this.report(progress, resolveAt(desk).status === 'needs' && !progress.finished);
  }

  protected report({ thrown, finished }: Progress, moveOn?: boolean): void {
    const dice = (Object.entries(thrown) as [InputName, Roll][]).map(([name, value]) =>
      detailOf(name, specOf(this.activeDesk?.chart, name).dice!, value),
    );
    this.tell('');
    this.#moveOn = moveOn && !(finished && !this.store.carries);
    if (dice[0]) emit(this, 'roll', { dice });
    if (finished) emit(this, 'play', finished);
  }

  /**
   * Leaving a field enters it, which can move things under the pointer between press and release.
   * So a button takes the focus only once it has been clicked.
   */
  protected override firstUpdated(): void {
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      selector: string,
      listener: (event: HTMLElementEventMap[Type], control: HTMLElement) => void,
    ) =>
      this.renderRoot.addEventListener(
        type,
        (event) => {
          const control = (event.target as Element).closest<HTMLElement>(selector);
          if (control && this.renderRoot.contains(control)) listener(event as never, control);
        },
        type === 'click',
      );
    on('mousedown', 'button,summary', (event) => {
      const typing = [...this.store.members].some((member) =>
        (member as this).renderRoot.querySelector('input:focus'),
      );
      if (typing) event.preventDefault();
    });
    on('click', 'button,summary', (event, control) => {
      const { store } = this;
      const { last } = store.state;
      this.tell('');
      control.focus();
      // Roll throws nothing if the field just finished the play or was refused, nor twice on a double tap in a game.
      const spent = this.notice || (store.state.last ?? last) !== last || (store.carries && event.detail > 1);
      if (spent && control.matches('[part~=roll]')) event.stopPropagation();
    });
    // To the page these keys seem to come from no field, so its own shortcuts would take them.
    on('keydown', 'input:not([type])', (event, { inputMode }) => {
      if ((inputMode ? /^[^a-z]$/i : /^.$/).test(event.key)) event.stopPropagation();
    });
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
        : '[part~=roll]';
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}
