import { runnersOn } from './bases.js';
import { ourReading, printed, type Chart, type Turn } from './chart.js';
import { describeRoll, NUMBER, total, type Roll } from './dice.js';
import {
  INPUTS,
  labelValue,
  type InputName,
  type Inputs,
  type InputSpec,
  type InputValue,
} from './inputs.js';
import type { Outcome } from './outcome.js';
import type { Path, Play, Question, RefusalCode, Step } from './play.js';
import { rulingInForce, stateRuling, type Rulings } from './rulings.js';

/** Answers an input that the play lacks, or leaves it missing. */
type Supply = (name: InputName, spec: InputSpec, band?: (value: number) => unknown) => InputValue | undefined;

/** One pass through a chart, as far as its inputs went. */
export interface Trace {
  path: Path;
  steps: Step[];
  /** What was read, in order, with defaults. */
  inputs: Inputs;
  rulings: Partial<Rulings>;
  refusal?: RefusalCode;
  missing?: InputName;
  /** Present when nothing was refused or missing. */
  outcome?: Outcome;
}

export function specOf(chart: Chart | undefined, name: InputName, rulings?: Partial<Rulings>): InputSpec {
  const spec = chart?.specs?.[name] ?? INPUTS[name];
  const weights = spec.dice === NUMBER && rulings?.diceChart;
  return typeof weights === 'object' ? { ...spec, dice: { ...NUMBER, weights } } : spec;
}

export function askFor(chart: Chart, name: InputName): Question {
  const { kind, label, values } = specOf(chart, name);
  return { name, kind, label, choices: values.map((value) => ({ value, label: labelValue(name, value) })) };
}

/** Runs a valid play through its chart. Resolving, rolling and the odds differ only in `supply`; with one, no steps are kept. */
export function trace(firstChart: Chart, play: Play, supply?: Supply): Trace {
  const read: Partial<Record<InputName, InputValue>> = {};
  const result: Trace = { path: [], steps: [], inputs: read as Inputs, rulings: {} };
  const runners = runnersOn(play.bases);
  let chart = firstChart;

  const nameRoll = (die: InputName) => `${specOf(chart, die).label} shows ${describeRoll(turn.thrown(die))}`;

  const turn: Turn = {
    bases: play.bases,
    outs: play.outs,
    runners,
    on: (base) => runners.includes(base),
    ask(name, band) {
      const spec = specOf(chart, name, play.rulings);
      if (spec.dice?.name === '1-56') turn.ruling('diceChart');
      if (!result.missing) {
        const value =
          read[name] ??
          play.inputs?.[name] ??
          supply?.(name, spec, band) ??
          (spec.kind === 'condition' ? (spec.values[0] as InputValue) : undefined);
        if (value === undefined) result.missing = name;
        else read[name] = value;
      }
      const value = read[name] ?? spec.values[0];
      return (typeof value === 'object' ? total(value) : value) as never;
    },
    thrown: (name) => (read[name] ?? 0) as Roll,
    atMost(die, rating, countedAs) {
      const roll = turn.ask(die, (value) => value <= (play.inputs?.[rating] as number));
      const limit = turn.ask(rating);
      const passes = (countedAs ?? roll) <= limit;
      if (supply) return passes;
      const text = `${nameRoll(die)}: ${passes ? 'at most' : 'above'} ${INPUTS[rating].label} ${limit}.`;
      turn.note(printed('check', text));
      return passes;
    },
    ruling(name) {
      const reading = rulingInForce(name, play.rulings);
      if (!result.missing && !result.rulings[name]) {
        result.rulings[name] = reading;
        turn.note(ourReading(name, stateRuling(name, play.rulings)));
      }
      return reading;
    },
    lookUp(die, column) {
      const rowOf = (value: number) =>
        chart.rows.find(({ rolls }) => (rolls?.[column ?? 0] ?? rolls?.[0])?.includes(value))!;
      const { id, label, cells } = rowOf(turn.ask(die, rowOf) as number);
      if (!supply) {
        const range = /^\d/.test(label)
          ? label
          : `${cells[column!]}, under ${chart.columns![column!]!.label}`;
        turn.note(printed('roll', `${nameRoll(die)}: on the row for ${range}.`));
      }
      turn.take(id, column);
      return id;
    },
    take(id, column = -1) {
      if (result.missing) return;
      const { label, text, cells } = chart.rows.find((row) => row.id === id)!;
      const columnId = chart.columns?.[column]?.id;
      result.path.push(
        columnId ? { chart: chart.id, row: id, column: columnId } : { chart: chart.id, row: id },
      );
      if (supply) return;
      const everyCell = () =>
        cells
          .flatMap((cell, i) => (cell ? `${chart.columns![i]!.label}: ${cell.toLowerCase()}.` : []))
          .join(' ');
      turn.note(printed('row', `${label}: ${text || (cells[column] ?? everyCell())}`));
    },
    note(step) {
      if (!result.missing && !supply) result.steps.push({ ...step });
    },
    goTo: (next) => (chart = next).play(turn),
  };

  const refusal = chart.refuse?.(turn);
  if (refusal) return { ...result, refusal };
  const outcome = chart.play(turn);
  if (!result.missing) result.outcome = outcome;
  return result;
}
