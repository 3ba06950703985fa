import type { Bases, Runner, Situation } from './bases.js';
import { expandRolls, type Roll } from './dice.js';
import type { InputName, Inputs, InputSpec, Reading } from './inputs.js';
import type { Outcome } from './outcome.js';
import type { RefusalCode, Step } from './play.js';
import type { RulingName, Rulings } from './rulings.js';

export interface Row {
  id: string;
  label: string;
  /** What happens. */
  text: string;
  /** One for each of the chart's columns. */
  cells: readonly string[];
  /** The rolls that choose this row: one list for each column, or one for them all. */
  rolls?: readonly (readonly number[])[];
}

interface Column {
  id: string;
  label: string;
}

/** What a chart's function can see and do. */
export interface Turn extends Situation {
  /** Lead runner first. */
  runners: readonly Runner[];
  on(base: Runner): boolean;
  /**
   * Reads an input. When it is missing the play stops here, as far as the caller can tell, and the
   * function runs on with a stand-in. A die that only matters by `band` gives the odds fewer branches.
   */
  ask<Name extends InputName>(
    name: Name,
    band?: (value: number) => unknown,
  ): Exclude<Inputs[Name], undefined | readonly number[]>;
  /** A die that has been read, as it was given. */
  thrown(name: InputName): Roll;
  /**
   * Reads a die, then a rating, and says whether the die is at most the rating.
   * The odds tell only pass from fail here, so `ask` for the die first if anything else depends on it.
   */
  atMost(die: InputName, rating: InputName, countedAs?: number): boolean;
  ruling<Name extends RulingName>(name: Name): Rulings[Name];
  /** Reads a die and takes the row that holds it, whose id it returns. */
  lookUp(die: InputName, column?: number): string;
  take(row: string, column?: number): void;
  note(step: Step): void;
  goTo(chart: Chart): Outcome;
}

export interface Chart<Id extends string = string> {
  id: Id;
  title: string;
  /** Which element shows it. */
  family?: 'bunt' | 'squeeze' | 'out';
  /** The key that chooses it in a game. */
  shortcut?: string;
  /** When the play may be used; it completes "It needs …". */
  needs?: string;
  /** The situation that a lone chart starts from. */
  example: Bases;
  /** Heads the rows' labels. */
  heading: string;
  columns?: readonly Column[];
  rows: readonly Row[];
  /** The keys and footnotes under the table. */
  notes: readonly Step[];
  /** All that it can read, in the order that a form shows them: conditions first, then as they are asked. */
  inputs: readonly InputName[];
  /** Inputs that take other values here than elsewhere. */
  specs?: Partial<Record<InputName, InputSpec>>;
  rulings?: readonly RulingName[];
  /** The players may agree to leave it out. */
  optional?: boolean;
  /** The batting side chooses it over swinging away, so it has a worth. */
  gamble?: boolean;
  refuse?(turn: Turn): RefusalCode | false;
  play(turn: Turn): Outcome;
}

export const row = (id: string, label: string, text: string): Row => ({ id, label, text, cells: [] });

/** A row with a range of rolls in each column. */
export const rangeRow = (id: string, label: string, text: string, ...cells: string[]): Row => ({
  id,
  label,
  text,
  cells,
  rolls: cells.map(expandRolls),
});

/** A row labelled by its rolls. */
export const rollRow = (id: string, label: string, text: string, ...cells: string[]): Row => ({
  id,
  label,
  text,
  cells,
  rolls: [expandRolls(label)],
});

const stepFrom =
  (origin: Step['origin']) =>
  (code: string, text: string): Step => ({ code, text, origin });
export const printed = stepFrom('chart');
export const byBaseball = stepFrom('baseball');
export const ourReading = stepFrom('ruling');

export const FIRST_MATCH = ourReading('first-match', 'The first row that fits applies.');

export const fielders = (...values: Reading[]): Chart['specs'] => ({
  fielder: { kind: 'card', label: 'Fielder', values },
});

export const needsThird = ({ on }: Turn): RefusalCode | false => !on(3) && 'no-runner-on-third';
