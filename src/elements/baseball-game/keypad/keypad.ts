import type { ReactiveController, ReactiveElement } from 'lit';
import type { InputName, Inputs, InputValue } from '../../../core/model/inputs.js';
import type { Play } from '../../../core/model/play.js';
import { keysOf, pickDefined } from '../../../core/model/values.js';
import type { Action } from '../../../game/actions.js';
import { resolveAt, type Desk } from '../../../game/desk.js';
import { proceed } from '../../../game/entry.js';
import type { GameEvent } from '../../../game/events/event.js';
import type { StoreState } from '../../../game/store-state.js';
import { watch, type Store } from '../../../game/store.js';
import { announce } from '../../base/announce.js';
import type { Notices } from '../../controllers/notices.js';
import { KEYPAD_SEAT, keypadDesk } from './chart-keys.js';
import { firstScreen } from './first-screen.js';
import { questionScreen } from './question-screen.js';
import type { Pad, Screen, ScreenOf } from './screen.js';

/** Knows which screen the keypad is on, and carries out what its keys ask for. */
export class Keypad implements Pad, ReactiveController {
  /** The digits of a number that is being typed. */
  digits = '';
  showWriteUp?: () => void;
  #host: ReactiveElement;
  #store: Store;
  #notices: Notices;
  #opened: ScreenOf[] = [];
  #shownTitle?: string | null;

  constructor(host: ReactiveElement, store: Store, notices: Notices) {
    this.#host = host;
    this.#store = store;
    this.#notices = notices;
    host.addController(this);
    watch(
      store,
      ({ game }) => game.log,
      () => this.#show([]),
    );
    watch(
      store,
      ({ draft }) => draft,
      () => (this.digits = ''),
    );
  }

  get state(): StoreState {
    return this.#store.state;
  }

  /** The chart on which a play is being entered here. */
  get #desk(): Desk | undefined {
    const { draft, game } = this.state;
    return draft?.owner === KEYPAD_SEAT && game.pending
      ? keypadDesk(this.state, game.pending.chart)
      : undefined;
  }

  get canGoBack(): boolean {
    return this.#opened.length > 0 || this.#desk !== undefined;
  }

  get screen(): Screen {
    const desk = this.#desk;
    const status = desk && resolveAt(desk);
    if (desk && status?.status === 'needs') return questionScreen(this, desk, status.input);
    return (this.#opened.at(-1) ?? firstScreen)(this);
  }

  dispatch(action: Action): void {
    this.#store.dispatch(action);
  }

  tell(message?: string): void {
    this.#notices.tell(message);
  }

  open(screen: ScreenOf): void {
    this.#leaveSeat();
    this.#show([...this.#opened, screen]);
  }

  close(): void {
    this.#leaveSeat();
    this.#show([]);
  }

  /** Takes back the last answer, or else leaves the screen. */
  back(): void {
    if (!this.#desk) return this.#show(this.#opened.slice(0, -1));
    const typed = this.state.draft?.typed ?? {};
    const last = keysOf(typed).at(-1);
    if (last)
      this.#enter(
        pickDefined(typed, (name) => name !== last),
        false,
      );
    else this.#leaveSeat();
  }

  bat(atBat: Inputs['atBat']): void {
    this.begin('basic/at-bat', { atBat });
  }

  record(event: GameEvent): void {
    this.dispatch({ type: 'event', event });
  }

  begin(chart: Play['chart'], typed: Inputs = {}): void {
    this.#leaveSeat();
    const desk = keypadDesk(this.state, chart);
    if (!desk) return;
    const status = resolveAt(desk);
    if ('message' in status) return this.tell(status.message);
    this.dispatch({ type: 'seat', seat: desk.seat });
    this.#enter(typed, false, desk);
  }

  /** A rating stays with the play until that is recorded, so Back and Undo both take it away. */
  answer(name: InputName, value?: InputValue): void {
    const { typed, rolling = false } = this.state.draft ?? {};
    this.#enter({ ...typed, [name]: value }, rolling);
  }

  roll(): void {
    this.#enter(this.state.draft?.typed ?? {}, true);
  }

  /** A key may now stand for something else, so the focus leaves it for the new screen's title. */
  hostUpdated(): void {
    const root = this.#host.shadowRoot;
    const title = root?.querySelector<HTMLElement>('.pad h2');
    const shown = this.canGoBack ? title?.textContent : undefined;
    if (shown !== this.#shownTitle && root?.activeElement) title?.focus({ preventScroll: true });
    this.#shownTitle = shown;
  }

  #show(screens: ScreenOf[]): void {
    this.#opened = screens;
    this.tell();
  }

  #leaveSeat(): void {
    if (this.state.seats.some(({ id }) => id === KEYPAD_SEAT))
      this.dispatch({ type: 'leave', id: KEYPAD_SEAT });
  }

  #enter(typed: Inputs, rolling: boolean, desk = this.#desk): void {
    if (!desk) return;
    const progress = proceed(desk, typed, rolling, false);
    for (const action of progress.actions) this.dispatch(action);
    announce(this.#host, desk.chart, progress, [desk.state, this.state]);
  }
}
