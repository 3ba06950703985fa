import { barredByPitcher, DECLARATION } from '../charts/classic/declaration.js';
import { printed, row, type Chart } from '../model/chart.js';
import { COLUMNS, type HouseChart } from '../model/house-chart.js';
import { die } from '../model/inputs.js';
import { invalid, type Invalid } from '../model/invalid.js';
import { isRecord } from '../model/values.js';
import { notAccepted } from '../text/messages.js';
import { describeBases } from '../text/situation.js';
import { expandRolls, inferDice } from './rolls.js';
import { outcomeOf } from './row.js';
import { readTable } from './table.js';

function toChart({
  name,
  dice: diceName,
  allowedBases,
  maxOuts = 2,
  replaces,
  columns,
  rows,
}: HouseChart): Chart {
  const cellsByRoll = new Map(
    rows.map((row) => [row[0]!, COLUMNS.map((column) => row[columns.indexOf(column)] ?? '')]),
  );
  const shown = columns.filter((column) => column !== 'Roll' && column !== 'Note');
  const dice = inferDice([...cellsByRoll.keys()], diceName)!;
  const limits = [allowedBases?.map(describeBases).join(' or '), ['no outs', 'under two out'][maxOuts]];
  return {
    id: replaces ?? 'house',
    title: name,
    game: 'House rule',
    needs: limits.filter(Boolean).join(', and '),
    example: allowedBases?.[0] ?? (columns.includes('Runner on 1st') ? '1--' : '---'),
    heading: dice.name,
    columns: shown.map((label) => ({ id: label, label })),
    rows: [...cellsByRoll].map(([roll, cells]) => ({
      ...row(roll, roll, cells.at(-1)!, ...shown.map((column) => cells[COLUMNS.indexOf(column)]!)),
      rolls: [expandRolls(roll).filter((value) => dice.values.includes(value))],
    })),
    notes: [
      printed('house-rule', 'A house chart, entered by its author.'),
      ...(replaces ? [DECLARATION] : []),
    ],
    inputs: replaces ? ['pitcherCard', 'roll'] : ['roll'],
    specs: { roll: die(dice.name, dice) },
    rulings: dice.name === '1-56' ? ['diceChart'] : [],
    optional: !!replaces,
    refuse(turn) {
      if (allowedBases?.includes(turn.bases) === false) return turn.runners[0] ? 'wrong-bases' : 'no-runner';
      if (turn.outs > maxOuts) return turn.outs > 1 ? 'two-out' : 'too-many-outs';
      return !!replaces && barredByPitcher(turn);
    },
    play: (turn) => outcomeOf(cellsByRoll.get(turn.lookUp('roll'))!, turn.runners),
  };
}

const ACCEPTED = 'a house chart from parseChart';

const isTextList = (list: unknown): list is string[] =>
  Array.isArray(list) && [...list].every((cell) => typeof cell === 'string');

/** Keyed by the object for its lifetime, and checked against its text in case the caller has changed it. */
const compiled = new WeakMap<object, [json: string, Chart | Invalid]>();

/** A house chart in the form that the built-in charts have. It is checked as its table was, since JSON can come from anywhere. */
export function compileHouseChart(source: unknown): Chart | Invalid {
  if (!isRecord(source)) return notAccepted('chart', source, ACCEPTED);
  const { version, columns, rows, name, dice, allowedBases, maxOuts, replaces } =
    source as unknown as HouseChart;
  if (typeof version === 'number' && version > 1)
    return invalid('chart', 'This house chart is from a newer version of smallball.');
  let json = '';
  try {
    json = JSON.stringify(source);
  } catch {
    // Left empty, and so refused below.
  }
  const [known, chart] = compiled.get(source) ?? [];
  if (known === json) return chart!;
  if (!json || version !== 1 || !Array.isArray(rows) || ![columns, ...rows].every(isTextList)) {
    return notAccepted('chart', source, ACCEPTED);
  }
  const read = readTable([columns, ...rows], { name, dice, allowedBases, maxOuts, replaces });
  const result = read.status === 'ok' ? toChart(read.chart) : { ...read, field: 'chart' };
  compiled.set(source, [json, result]);
  return result;
}
