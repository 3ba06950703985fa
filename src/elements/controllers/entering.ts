import type { ReactiveController, ReactiveElement } from 'lit';
import { specOf } from '../../core/model/chart.js';
import type { Roll } from '../../core/model/dice.js';
import type { InputName, Inputs, InputValue } from '../../core/model/inputs.js';
import { copyJson, keysOf } from '../../core/model/values.js';
import { resolveAt } from '../../game/desk.js';
import { answer, openDraft, roll, type Progress } from '../../game/entry.js';
import { emit, thrownDice } from '../base/events.js';
import type { Table } from '../base/table.js';
import type { PlayForm } from '../views/play-form.js';
import { whileConnected } from './connection.js';
import type { Notices } from './notices.js';

function isTypingIn(document: Document): boolean {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused?.localName === 'input';
}

/** Enters a play at a desk: it takes answers and throws dice, fires the events, and leads the focus on. */
export class Entering implements ReactiveController, PlayForm {
  #host: ReactiveElement;
  #notices: Notices;
  #table: () => Table | undefined;
  #movesOn = false;

  constructor(host: ReactiveElement, notices: Notices, table: () => Table | undefined) {
    this.#host = host;
    this.#notices = notices;
    this.#table = table;
    host.addController(this);
    whileConnected(host, (listen) => {
      listen<MouseEvent>(host.renderRoot, 'mousedown', (event) => this.#onPress(event));
      listen<MouseEvent>(host.renderRoot, 'click', (event) => this.#onClick(event));
    });
  }

  tell(message: string): void {
    this.#notices.tell(message);
  }

  respond(name: InputName, value: InputValue | undefined, moveOn = false): void {
    const table = this.#table();
    if (table) this.#carryOut(table, answer(table, name, value), moveOn);
  }

  throwDice(): void {
    const table = this.#table();
    if (!table) return;
    const progress = roll(table);
    this.#carryOut(table, progress, !progress.finished);
  }

  /** Makes this the pending play, with what is given and nothing else. */
  begin(typed?: Inputs, moveOn = false): void {
    const table = this.#table();
    if (table) this.#carryOut(table, { actions: [openDraft(table, typed)] }, moveOn);
  }

  #carryOut({ store, chart }: Table, { actions, thrown = {}, finished }: Progress, moveOn: boolean): void {
    actions.forEach(store.dispatch);
    this.#notices.tell();
    // Outside a game the reader may want to correct what he has just typed.
    this.#movesOn = moveOn && (!finished || store.state.setup.carries);
    const dice = keysOf(thrown).flatMap((name) => {
      const { dice } = specOf(chart, name);
      return dice ? thrownDice(name, dice, thrown[name] as Roll) : [];
    });
    if (dice.length > 0) emit(this.#host, 'roll', { dice });
    if (finished) emit(this.#host, 'play', copyJson({ play: finished.play, result: finished.result }));
  }

  #controlOf({ target }: Event): HTMLElement | undefined {
    const control = (target as Element).closest<HTMLElement>('button,summary');
    return control && this.#host.renderRoot.contains(control) ? control : undefined;
  }

  /** Leaving a field enters it, which can move things under the pointer. So a button takes the focus only once clicked. */
  #onPress(event: MouseEvent): void {
    if (this.#controlOf(event) && isTypingIn(this.#host.ownerDocument)) event.preventDefault();
  }

  /** Roll throws nothing if the field being left finishes the play or is refused, nor twice on a double tap in a game. */
  #onClick(event: MouseEvent): void {
    const control = this.#controlOf(event);
    if (!control) return;
    const before = this.#table()?.state;
    this.#notices.tell();
    control.focus();
    const last = this.#table()?.state.game.last;
    const hasFinished = Boolean(last) && last !== before?.game.last;
    const isDoubleTap = before?.setup.carries && event.detail > 1;
    if (control.part.contains('roll') && (this.#notices.current || hasFinished || isDoubleTap))
      event.stopPropagation();
  }

  hostUpdated(): void {
    const table = this.#movesOn && this.#table();
    this.#movesOn = false;
    if (!table) return;
    const status = resolveAt(table);
    const next = status.status === 'needs' ? `[data-name=${status.input.name}] :enabled` : '[part~=roll]';
    this.#host.renderRoot
      .querySelector<HTMLElement>(table.state.game.last ? '[part~=result]' : next)
      ?.focus();
  }
}
