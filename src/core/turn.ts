import { runnersOn, type Bases, type Outs, type Runner } from './bases.js';
import { ourReading, printed, specOf, type Chart, type Row } from './chart.js';
import { describeRoll, expandRolls, total, type Roll } from './dice.js';
import { INPUTS, type InputName, type Inputs, type InputSpec, type InputValue } from './inputs.js';
import type { Outcome } from './outcome.js';
import type { Path, Play, RefusalCode, Step } from './play.js';
import { rulingInForce, stateRuling, type RulingName, type Rulings } from './rulings.js';

/** Groups the values of a die that a chart does not tell apart. */
export type Band = (value: number) => unknown;

/** Answers an input that the play lacks, or leaves it missing. */
type Supply = (
  name: InputName,
  spec: InputSpec,
  band: Band | undefined,
  path: Path,
) => InputValue | undefined;

const isRolls = (label: string) => !/[a-z]/i.test(label);

const indexes = new WeakMap<Chart, Row[][]>();

/** A column's rows by the roll that chooses them, worked out when first needed. */
function rowsByRoll(chart: Chart, column = 0): Row[] {
  const columns = indexes.get(chart) ?? [];
  if (!columns[column]) {
    const rows: Row[] = (columns[column] = []);
    for (const row of chart.rows)
      for (const roll of expandRolls(isRolls(row.label) ? row.label : row.cells[column]!)) rows[roll] = row;
    indexes.set(chart, columns);
  }
  return columns[column];
}

/**
 * One pass of a valid play through its chart, as far as its inputs go. The methods are what a chart's function can do.
 * Resolving, rolling and the odds differ only in `supply`; with one, no steps are kept.
 */
export class Turn {
  readonly bases: Bases;
  readonly outs: Outs;
  /** Lead runner first. */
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
    const outcome = !this.refusal && chart.play(this);
    if (outcome && !this.missing) this.outcome = outcome;
  }

  on(base: Runner): boolean {
    return this.runners.includes(base);
  }

  /**
   * Reads an input. When it is missing the play stops here, as far as the caller can tell, and the
   * function runs on with a stand-in. A die that only matters by `band` gives the odds fewer branches.
   */
  ask<Name extends InputName>(name: Name, band?: Band): Exclude<Inputs[Name], undefined | readonly number[]> {
    let spec = specOf(this.#chart, name);
    if (spec.dice?.name === '1-56') {
      const weights = this.ruling('diceChart');
      if (weights !== 'even') spec = { ...spec, dice: { ...spec.dice, weights } };
    }
    let value: InputValue | undefined = this.inputs[name];
    if (!this.missing) {
      value ??= this.#play.inputs?.[name] ?? this.#supply?.(name, spec, band, this.path);
      if (value === undefined && spec.kind !== 'condition') this.missing = name;
      else this.inputs[name] = (value ?? spec.values[0]) as never;
    }
    return total((value ?? spec.values[0]) as Roll) as never;
  }

  /**
   * Reads a die, then a rating, and says whether the die is at most the rating.
   * The odds tell only pass from fail here, so `ask` for the die first if anything else depends on it.
   */
  atMost(die: InputName, rating: InputName, countedAs?: number): boolean {
    const roll = this.ask(die, (value) => value <= (this.#play.inputs?.[rating] as number));
    const limit = this.ask(rating);
    const passes = (countedAs ?? roll) <= limit;
    this.noteRoll(die, `${passes ? 'at most' : 'above'} ${INPUTS[rating].label} ${limit}`, 'check');
    return passes;
  }

  ruling<Name extends RulingName>(name: Name): Rulings[Name] {
    const reading = rulingInForce(name, this.#play.rulings);
    if (!this.missing && !this.rulings[name]) {
      this.rulings[name] = reading;
      this.note(ourReading(name, stateRuling(name, this.#play.rulings)));
    }
    return reading;
  }

  /** Reads a die and takes the row that holds it, whose id it returns. */
  lookUp(die: InputName, column?: number): string {
    const rows = rowsByRoll(this.#chart, column);
    const row = rows[this.ask(die, (value) => rows[value]) as number]!;
    const range = isRolls(row.label)
      ? row.label
      : `${row.cells[column!]}, under ${this.#chart.columns![column!]!.label}`;
    this.noteRoll(die, `on the row for ${range}`);
    return this.take(row.id, column);
  }

  /** Marks a row as passed through, and returns its id. */
  take<Id extends string>(row: Id, column = -1): Id {
    if (this.missing) return row;
    const { id: chart, rows, columns = [] } = this.#chart;
    this.path.push(column < 0 ? { chart, row } : { chart, row, column: columns[column]!.id });
    if (this.#supply) return row;
    const { label, text, cells } = rows.find(({ id }) => id === row)!;
    const everyCell = () =>
      cells.flatMap((cell, i) => (cell ? `${columns[i]!.label}: ${cell.toLowerCase()}.` : [])).join(' ');
    this.note(printed('row', `${label}: ${text || (cells[column] ?? everyCell())}`));
    return row;
  }

  note({ code, text, origin }: Step): void {
    if (!this.missing && !this.#supply) this.steps.push({ code, text, origin });
  }

  /** Notes what a die that has been read shows, and what that means. */
  noteRoll(die: InputName, meaning: string, code = 'roll'): void {
    if (this.missing || this.#supply) return;
    const { label } = specOf(this.#chart, die);
    this.note(printed(code, `${label} shows ${describeRoll(this.inputs[die] as Roll)}: ${meaning}.`));
  }

  goTo(chart: Chart): Outcome {
    return (this.#chart = chart).play(this);
  }
}
