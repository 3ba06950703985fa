import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import {
  ALL_DICE,
  DICE,
  NUMBER,
  throwDice,
  TWO_D6,
  type DiceName,
  type Roll,
} from '../../core/model/dice.js';
import { die, isDie, type InputName, type InputValue } from '../../core/model/inputs.js';
import { describeRoll } from '../../core/text/inputs.js';
import { RULING_LINES } from '../../core/text/rulings.js';
import { playOf, resolveAt } from '../../game/desk.js';
import { diceCup } from '../../game/dice-cup.js';
import type { Store } from '../../game/store.js';
import { COMMON, LINKING, oneOf, readAttributes } from '../base/attributes.js';
import { SmallballElement } from '../base/element.js';
import { emit, thrownDice } from '../base/events.js';
import { tableAt, type Table } from '../base/table.js';
import { Entering } from '../controllers/entering.js';
import { Notices } from '../controllers/notices.js';
import { baseStyles } from '../styles/base.js';
import { formStyles } from '../styles/form.js';
import { renderFaces, renderThrown } from '../views/faces.js';
import { noticeView } from '../views/notice.js';
import { askedSoFar, renderQuestions, rollButton } from '../views/play-form.js';
import { renderQuestion } from '../views/question.js';
import { resultRegion } from '../views/result-region.js';

const ATTRIBUTES = { ...COMMON, ...LINKING, dice: oneOf(DICE) };

/** The chart touched last, or else the first whose play is allowed. */
function activeTable(store: Store): Table | undefined {
  const { seats, touched } = store.state;
  const tables = seats.filter(({ frozen }) => !frozen).flatMap(({ id }) => tableAt(store, id) ?? []);
  return (
    tables.find(({ seat }) => seat.id === touched) ??
    tables.find((table) => resolveAt(table).status !== 'refused') ??
    tables[0]
  );
}

/**
 * Shows and rolls the dice that its game's pending play needs, or takes real ones. Alone, it rolls its `dice`.
 *
 * @tag dice-roller
 * @fires {CustomEvent<PlayDetail>} smallball-play - The user finished a play here.
 * @fires {CustomEvent<RollDetail>} smallball-roll - Dice were thrown here.
 * @csspart notice - A passing message, such as "Copied" or why a die was not accepted.
 * @csspart button - Each button.
 * @csspart card - The whole element.
 * @csspart questions - The dice, and whatever else the play needs next.
 * @csspart dice - The faces of one throw.
 * @csspart roll - The Roll button.
 * @csspart result - What was rolled, or why the play is not allowed; a live region.
 */
export class DiceRoller extends SmallballElement {
  static override properties: PropertyDeclarations = { linkBase: { attribute: 'link-base' }, dice: {} };
  static override styles: CSSResultGroup = [baseStyles, formStyles];

  /**
   * The page that play links point at; by default the game's, or else this page.
   * @attr link-base
   */
  declare linkBase?: string;
  /** What it rolls alone: `2d6`, the default, `d6`, `3d6`, `d10`, `d20`, `d66`, `d100` or `1-56`. */
  declare dice?: DiceName;

  #notices = new Notices(this);
  #entering = new Entering(this, this.#notices, () => activeTable(this.link.store));
  #ownDice = TWO_D6;
  #ownRoll?: Roll;

  protected override willUpdate(): void {
    const { values, problems } = readAttributes(this, ATTRIBUTES);
    const lost = this.link.join(values);
    this.errors.problem = problems[0] ?? lost;
    const dice = ALL_DICE.find(({ name }) => name === values.dice) ?? TWO_D6;
    if (dice !== this.#ownDice) this.#ownRoll = undefined;
    this.#ownDice = dice;
  }

  #show(roll?: Roll): void {
    this.#ownRoll = roll;
    this.#notices.tell();
  }

  #throwOwn(): void {
    const { store } = this.link;
    const cup = diceCup(store.state);
    const roll = throwDice(this.#ownDice, cup.random);
    store.dispatch(cup.used());
    this.#show(roll);
    emit(this, 'roll', { dice: [thrownDice('roll', this.#ownDice, roll)] });
  }

  #alone() {
    const [dice, roll] = [this.#ownDice, this.#ownRoll];
    const form = {
      respond: (_: InputName, value?: InputValue) => this.#show(value as Roll),
      tell: (text: string) => this.#notices.tell(text),
    };
    return {
      title: undefined,
      questions: [
        renderQuestion(this.isFrozen ? undefined : form, 'roll', die(dice.name, dice), roll),
        roll === undefined ? renderFaces(dice) : nothing,
      ],
      message:
        roll === undefined
          ? ''
          : `Rolled ${describeRoll(roll)}. ${dice === NUMBER ? RULING_LINES.diceChart.even : ''}`,
      onRoll: () => this.#throwOwn(),
    };
  }

  #forPlay(table: Table) {
    const { chart, state } = table;
    const play = playOf(table);
    const status = resolveAt(table, play);
    const reached = askedSoFar(chart, play);
    const needed = status.status === 'needs' && status.input.name;
    // In a game that has moved on, the dice stay where they fell.
    const last = state.setup.carries ? state.game.last?.play?.inputs : undefined;
    const form = this.isFrozen ? undefined : this.#entering;
    return {
      title: chart.title,
      questions: [
        renderQuestions(form, chart, play, (name) => name === needed || (isDie(name) && reached(name))),
        renderThrown(chart, last),
      ],
      message: 'message' in status && !last ? status.message : '',
      onRoll: status.status === 'refused' ? undefined : () => this.#entering.throwDice(),
    };
  }

  protected override render(): unknown {
    if (this.errors.problem) return super.render();
    const table = activeTable(this.link.store);
    const { title, questions, message, onRoll } = table ? this.#forPlay(table) : this.#alone();
    return super.render(
      html`<div part="card" class="card">
        ${title && html`<b>${title}</b>`}
        <div part="questions" class="row questions">
          ${questions}<span class="controls">${onRoll && !this.isFrozen ? rollButton(onRoll) : nothing}</span>
        </div>
        ${resultRegion(message)} ${noticeView(this.#notices.current)}
      </div>`,
    );
  }
}
