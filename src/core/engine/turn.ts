import { runnersOn, type Bases, type Outs, type Runner } from '../model/bases.js';
import {
  ourReading,
  ruledRow,
  specOf,
  type Chart,
  type ChartTurn,
  type ReadingOf,
  type Row,
} from '../model/chart.js';
import { NUMBER, sum, type Roll } from '../model/dice.js';
import type { InputName, Inputs, InputSpec, InputValue, Answer } from '../model/inputs.js';
import type { Outcome } from '../model/outcome.js';
import type { Path, Play, RefusalCode, Step } from '../model/play.js';
import { remembering } from '../model/remember.js';
import { rulingInForce, type RulingName, type Rulings } from '../model/rulings.js';
import { stateRuling } from '../text/rulings.js';
import { againstRating, onRow, rollStep, rowStep } from '../text/steps.js';

/** Says which of an input's values a chart treats alike: those with equal answers. */
export type Classifier = (value: number) => unknown;

/**
 * Answers an input that the play lacks, or leaves it missing. It is asked at every reading, and each answer
 * must agree with what the classifiers of earlier readings made of the earlier answers.
 */
type Supply = (name: InputName, spec: InputSpec, classify: Classifier, path: Path) => InputValue | undefined;

const itself = <Value>(value: Value) => value;

const rollsOf = ({ rolls = [] }: Row, column: number) => rolls[rolls.length > 1 ? column : 0] ?? [];

const indexesOf = remembering<Chart, Map<number, Row>[]>(() => []);

/** A column's rows by the roll that chooses them, worked out when first needed. */
function rowsByRoll(chart: Chart, column = 0): Map<number, Row> {
  const indexes = indexesOf(chart);
  indexes[column] ??= new Map(chart.rows.flatMap((row) => rollsOf(row, column).map((roll) => [roll, row])));
  return indexes[column];
}

/**
 * One pass of a valid play through its chart, as far as its inputs go. When an input is missing, the chart's
 * function runs on with a stand-in and nothing more is kept, so charts are straight-line code.
 * Resolving, rolling and the odds differ only in `supply`; with one, no steps are kept.
 */
export class Turn implements ChartTurn {
  readonly bases: Bases;
  readonly outs: Outs;
  readonly runners: readonly Runner[];

  readonly path: Path = [];
  readonly steps: Step[] = [];
  /** What was read, in order, with defaults. */
  readonly inputs: Inputs = {};
  readonly rulings: Partial<Rulings> = {};
  readonly refusal?: RefusalCode | false;
  missing?: InputName;
  /** Present when nothing was refused or missing. */
  readonly outcome?: Outcome;

  #chart: Chart;
  #play: Play;
  #supply?: Supply;

  constructor(chart: Chart, play: Play, supply?: Supply) {
    this.#chart = chart;
    this.#play = play;
    this.#supply = supply;
    this.bases = play.bases;
    this.outs = play.outs;
    this.runners = runnersOn(play.bases);
    this.refusal = chart.refuse?.(this);
    if (this.refusal) return;
    const outcome = chart.play(this);
    if (!this.missing) this.outcome = outcome;
  }

  get #keepsSteps(): boolean {
    return !this.missing && !this.#supply;
  }

  /** The classic number falls as the dice chart in force says. */
  #specOf(name: InputName): InputSpec {
    const spec = specOf(this.#chart, name);
    if (spec.dice?.name !== NUMBER.name) return spec;
    const weights = this.ruling('diceChart');
    return weights === 'even' ? spec : { ...spec, dice: { ...spec.dice, weights } };
  }

  #read(name: InputName, classify: Classifier): Answer {
    const spec = this.#specOf(name);
    const standIn = spec.values[0] ?? 0;
    let value: InputValue | Answer | undefined;
    if (this.missing) value = this.inputs[name];
    else {
      value = this.#play.inputs?.[name] ?? this.#supply?.(name, spec, classify, this.path);
      if (spec.kind === 'condition') value ??= standIn;
      if (value === undefined) this.missing = name;
      else this.inputs[name] = value as never;
    }
    return typeof value === 'object' ? sum(value) : (value ?? standIn);
  }

  on(base: Runner): boolean {
    return this.runners.includes(base);
  }

  ask<Name extends InputName>(name: Name): ReadingOf<Name> {
    return this.#read(name, itself) as ReadingOf<Name>;
  }

  classify<Kind>(die: InputName, classify: (roll: number) => Kind): Kind {
    return classify(Number(this.#read(die, classify)));
  }

  faces(die: InputName): readonly number[] | undefined {
    const roll = this.inputs[die];
    return typeof roll === 'object' ? roll : undefined;
  }

  atMost(die: InputName, rating: InputName, countAs: (roll: number) => number = itself): boolean {
    // The die is asked for first, though nothing can be made of it until the rating is known.
    this.classify(die, () => undefined);
    const limit = Number(this.ask(rating));
    const passes = this.classify(die, (roll) => countAs(roll) <= limit);
    if (this.#keepsSteps) this.noteRoll(die, againstRating(passes, this.#specOf(rating), limit), 'check');
    return passes;
  }

  ruling<Name extends RulingName>(name: Name): Rulings[Name] {
    const reading = rulingInForce(name, this.#play.rulings);
    if (!this.missing && !(name in this.rulings)) {
      this.rulings[name] = reading;
      this.note(ourReading(name, stateRuling(this.#chart, name, this.#play.rulings)));
    }
    return reading;
  }

  lookUp(die: InputName, column?: number): string {
    const { id, columns } = this.#chart;
    const rows = rowsByRoll(this.#chart, column);
    const row = this.classify(die, (roll) => rows.get(roll));
    if (!row) throw new Error(`The rows of ${id} leave out a roll of ${die}.`);
    if (this.#keepsSteps) {
      const dependsOnColumn = row.rolls?.length !== 1;
      this.noteRoll(
        die,
        onRow(rollsOf(row, column ?? 0), dependsOnColumn ? columns?.[column ?? 0] : undefined),
      );
    }
    return this.take(row.id, column);
  }

  take<Id extends string>(row: Id, column?: number): Id {
    if (this.missing) return row;
    const { id: chart, rows, columns } = this.#chart;
    const heading = column === undefined ? undefined : columns?.[column];
    this.path.push(heading ? { chart, row, column: heading.id } : { chart, row });
    const taken = this.#keepsSteps && rows.find(({ id }) => id === row);
    if (taken) this.note(rowStep(this.#chart, ruledRow(this.#chart, taken, this.#play.rulings), column));
    return row;
  }

  note({ code, text, origin }: Step): void {
    if (this.#keepsSteps) this.steps.push({ code, text, origin });
  }

  noteRoll(die: InputName, meaning: string, code = 'roll'): void {
    if (this.#keepsSteps)
      this.note(rollStep(code, specOf(this.#chart, die), this.inputs[die] as Roll, meaning));
  }

  goTo(chart: Chart): Outcome {
    this.#chart = chart;
    return chart.play(this);
  }
}
