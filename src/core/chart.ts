import type { Bases } from './bases.js';

import { INPUTS, labelValue, type InputName, type InputSpec, type Reading } from './inputs.js';
import type { Outcome } from './outcome.js';
import type { Question, RefusalCode, Step } from './play.js';
import type { RulingName } from './rulings.js';
import type { Turn } from './turn.js';

/** Where a die chooses the row, the rolls are its label, such as `2-5`, or else are in each of its cells. */
export interface Row {
  id: string;
  label: string;
  /** What happens. */
  text: string;
  /** One for each of the chart's columns. */
  cells: readonly string[];
}

interface Column {
  id: string;
  label: string;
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

export const row = (id: string, label: string, text: string, ...cells: string[]): Row => ({
  id,
  label,
  text,
  cells,
});

export const specOf = (chart: Chart | undefined, name: InputName): InputSpec =>
  chart?.specs?.[name] ?? INPUTS[name];

export function askFor(chart: Chart, name: InputName): Question {
  const { kind, label, values } = specOf(chart, name);
  return { name, kind, label, choices: values.map((value) => ({ value, label: labelValue(name, value) })) };
}

const stepFrom =
  (origin: Step['origin']) =>
  (code: string, text: string): Step => ({ code, text, origin });
export const printed = stepFrom('chart');
export const byBaseball = stepFrom('baseball');
export const ourReading = stepFrom('ruling');

export const FIRST_MATCH = ourReading('first-match', 'The first row that fits applies.');

export const fielders = (...values: Reading[]): Chart['specs'] => ({
  fielder: { ...INPUTS.fielder, values },
});

export const needsThird = (turn: Turn): RefusalCode | false => !turn.on(3) && 'no-runner-on-third';
