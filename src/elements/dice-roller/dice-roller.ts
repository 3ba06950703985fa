import { nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import {
  ALL_DICE,
  DICE,
  NUMBER,
  throwDice,
  TWO_D6,
  type DiceName,
  type Roll,
} from '../../core/model/dice.js';
import { die } from '../../core/model/inputs.js';
import { describeRoll } from '../../core/text/inputs.js';
import { RULING_LINES } from '../../core/text/rulings.js';
import { resolveAt } from '../../game/desk.js';
import { diceCup } from '../../game/dice-cup.js';
import { reduceAlone } from '../../game/reducer.js';
import type { Store } from '../../game/store.js';
import { COMMON, LINKING, oneOf, readAttributes } from '../base/attributes.js';
import { SmallballElement } from '../base/element.js';
import { emit, thrownDice } from '../base/events.js';
import { tableAt, type Table } from '../base/table.js';
import { Entering } from '../controllers/entering.js';
import { Pad } from '../controllers/pad.js';
import { baseStyles } from '../styles/base.js';
import { entryStyles } from '../styles/entry.js';
import { diceView, sceneOf } from '../views/chart/scene.js';
import { dieView } from '../views/dice.js';
import { settingView } from '../views/setting.js';
import { rollerStyles } from './dice-roller.styles.js';
import { rollerView, type RollerData } from './roller-view.js';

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
  static override styles: CSSResultGroup = [baseStyles, entryStyles, rollerStyles];
  /** @internal */
  static override reducer = reduceAlone;

  /**
   * The page that play links point at; by default the game's, or else this page.
   * @attr link-base
   */
  declare linkBase?: string;
  /** What it rolls alone: `2d6`, the default, `d6`, `3d6`, `d10`, `d20`, `d66`, `d100` or `1-56`. */
  declare dice?: DiceName;

  #ownPad = new Pad(this, {
    specOf: () => die(this.#ownDice.name, this.#ownDice),
    respond: (_, roll) => this.#show(roll as Roll | undefined),
    blank: () => this.#show(),
  });
  #entering = new Entering(this, () => activeTable(this.link.store));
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
    this.requestUpdate();
  }

  /** A roll that is still being typed is entered, not replaced. */
  #throwOwn(): void {
    if (this.#ownPad.commit()) return;
    this.#ownPad.close();
    const { store } = this.link;
    const cup = diceCup(store.state);
    const roll = throwDice(this.#ownDice, cup.random);
    store.dispatch(cup.used());
    this.#show(roll);
    emit(this, 'roll', { dice: [thrownDice('roll', this.#ownDice, roll)] });
  }

  #alone(): RollerData {
    const [dice, roll, pad] = [this.#ownDice, this.#ownRoll, this.isFrozen ? undefined : this.#ownPad];
    const assumption = dice === NUMBER ? RULING_LINES.diceChart.even : '';
    return {
      dice: dieView({ name: 'roll', spec: die(dice.name, dice), value: roll }, pad),
      message: roll === undefined ? '' : `You rolled ${describeRoll(roll)}. ${assumption}`,
      pad,
      onRoll: pad && (() => this.#throwOwn()),
    };
  }

  #forPlay(table: Table): RollerData {
    const scene = sceneOf(this, table);
    const { status, finished, settings } = scene;
    const form = this.isFrozen ? undefined : this.#entering;
    const needed = [...settings.usual, ...settings.arisen].find(
      ({ name }) => status.status === 'needs' && name === status.input.name,
    );
    return {
      title: table.chart.title,
      question: needed && settingView(needed, form),
      dice: diceView(scene, form?.pad),
      message: 'message' in status && !finished ? status.message : '',
      pad: form?.pad,
      onRoll: form && status.status !== 'refused' ? (event) => form.throwDice(event) : undefined,
    };
  }

  protected override render(): unknown {
    const table = activeTable(this.link.store);
    return super.render(
      this.errors.problem ? nothing : rollerView(table ? this.#forPlay(table) : this.#alone()),
    );
  }
}
