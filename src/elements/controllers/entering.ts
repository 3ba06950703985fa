import type { ReactiveController, ReactiveElement } from 'lit';
import { specOf } from '../../core/model/chart.js';
import {
  isDie,
  type InputName,
  type Inputs,
  type InputSpec,
  type InputValue,
} from '../../core/model/inputs.js';
import { keysOf } from '../../core/model/values.js';
import type { FinishedPlay } from '../../game/actions.js';
import { resolveAt } from '../../game/desk.js';
import {
  answer,
  answerAll,
  openDraft,
  roll,
  rollAround,
  typedSoFar,
  type Progress,
} from '../../game/entry.js';
import { announce } from '../base/announce.js';
import type { Table } from '../base/table.js';
import { Pad, type Lead } from './pad.js';
import { rehearseOnce } from './rehearsal.js';

/** Enters a play at a desk: it takes answers and throws dice, fires the events, and leads the focus on. */
export class Entering implements ReactiveController {
  readonly pad: Pad;

  #host: ReactiveElement;
  #table: () => Table | undefined;
  #lead?: Lead;
  /** The play that the pad was last drawn for. */
  #padFor = '';

  constructor(host: ReactiveElement, table: () => Table | undefined) {
    this.#host = host;
    this.#table = table;
    this.pad = new Pad(host, this);
    host.addController(this);
    rehearseOnce(host, table);
  }

  specOf(name: InputName): InputSpec {
    return specOf(this.#table()?.chart, name);
  }

  respond(name: InputName, value: InputValue | undefined, lead?: Lead): void {
    this.#act((table) => answer(table, name, value), lead);
  }

  /** Plays a row that stands for cards or conditions. */
  playRow(answers: Inputs): void {
    this.#act((table) => answerAll(table, answers), 'focus');
    this.reveal('[part~=result]');
  }

  /** Shows an example of a row, or with none says that the row cannot come up. */
  preview(example?: FinishedPlay): void {
    this.#act(({ seat }) => ({ actions: [{ type: 'preview', owner: seat.id, example }] }));
    if (!example) this.pad.refuse('That row can’t come up with these runners and outs.');
    this.reveal('[part~=result]');
  }

  /** Scrolls something into view once it is drawn: a row far down a table may be tapped with the result off the screen. */
  reveal(selector: string): void {
    const scroll = () => this.#host.renderRoot.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
    void this.#host.updateComplete.then(scroll);
  }

  /** Makes this the pending play, with what is given and nothing else. */
  begin(typed?: Inputs, lead?: Lead): void {
    this.#act((table) => ({ actions: [openDraft(table, typed)] }), lead);
  }

  entered(name: InputName): InputValue | undefined {
    const table = this.#table();
    return table && typedSoFar(table)[name];
  }

  /** A die is being entered, so its old value goes, and with it any old result. */
  blank(name: InputName): void {
    const table = this.#table();
    if (table && isDie(name))
      table.store.dispatch(openDraft(table, { ...typedSoFar(table), [name]: undefined }));
  }

  /** Nothing is thrown if a die still being typed finishes the play or is refused, nor twice on a double tap in a game. */
  throwDice({ detail: clicks }: MouseEvent): void {
    const before = this.#table()?.state;
    const hadTyped = this.pad.commit();
    const hasFinished = hadTyped && this.#table()?.state.game.last;
    if ((hadTyped && this.pad.problem) || hasFinished || (before?.setup.carries && clicks > 1)) return;
    const entry = this.pad.current;
    const isHalfIn = entry?.faces.some((face) => face !== undefined);
    this.#act(
      (table) => (entry && isHalfIn ? rollAround(table, entry.name, entry.faces) : roll(table)),
      clicks > 0 ? 'pad' : 'focus',
    );
  }

  #act(progressAt: (table: Table) => Progress, lead?: Lead): void {
    this.pad.commit();
    const table = this.#table();
    if (!table) return;
    const progress = progressAt(table);
    progress.actions.forEach(table.store.dispatch);
    this.pad.close();
    this.#lead = lead;
    const needed = this.#needed;
    // Setting a rating does not begin a play, so it leads to no other pad.
    const { draft } = table.store.state;
    const isUnderWay = draft?.rolling || keysOf(draft?.typed ?? {}).some(isDie);
    if (lead === 'pad' && needed && isUnderWay) this.pad.open(needed);
    announce(this.#host, table.chart, progress, [table.state, table.store.state]);
  }

  get #needed(): InputName | undefined {
    const table = this.#table();
    const status = table && !table.state.game.last && resolveAt(table);
    return status && status.status === 'needs' ? status.input.name : undefined;
  }

  /** A pad or a complaint belongs to one chart and one situation. */
  hostUpdate(): void {
    const table = this.#table();
    const { bases, outs, log } = table?.state.game ?? {};
    const padFor = [table?.chart.id, bases, outs, log?.length].join();
    if (padFor !== this.#padFor && !this.#lead) this.pad.close();
    this.#padFor = padFor;
  }

  hostUpdated(): void {
    const state = this.#lead && this.#table()?.state;
    this.#lead = undefined;
    // Outside a game the focus stays after a play, where the reader may want to go again.
    if (!state || (state.game.last && !state.setup.carries)) return;
    const needed = this.#needed;
    const next = needed ? `[data-name=${needed}] :is(input,button)` : '[part~=roll]';
    this.#host.renderRoot.querySelector<HTMLElement>(state.game.last ? '[part~=result]' : next)?.focus();
  }
}
