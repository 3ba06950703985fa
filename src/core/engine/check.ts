import { BASES, OUTS } from '../model/bases.js';
import type { Chart, Library } from '../model/chart.js';
import { NUMBER, range, sum } from '../model/dice.js';
import { INPUTS, type InputName, type InputSpec } from '../model/inputs.js';
import { invalid, type Invalid } from '../model/invalid.js';
import type { Play } from '../model/play.js';
import { RULINGS, type RulingName } from '../model/rulings.js';
import { isAmong, isRecord, keysOf } from '../model/values.js';
import { listValues, notAccepted, quote } from '../text/messages.js';

const MAX_WEIGHT = 1e9;

/** Spread first, so that a hole in a list is tested too. */
const isListOf = (value: unknown, length: number, test: (item: unknown) => boolean): value is number[] =>
  Array.isArray(value) && value.length === length && [...value].every(test);

export function checkInput(name: string, value: unknown, { values, dice }: InputSpec): Invalid | undefined {
  if (isAmong(values, value)) return;
  const { pool, sides = 6 } = dice ?? {};
  if (!pool) return notAccepted(name, value, values);
  if (isListOf(value, pool, (face) => isAmong(range(1, sides), face))) return;
  return notAccepted(name, value, `${listValues(values)}, or ${pool} faces from 1 to ${sides}`);
}

const isWeight = (value: unknown) => typeof value === 'number' && value >= 0 && value <= MAX_WEIGHT;

function checkRuling(name: RulingName, value: unknown): Invalid | undefined {
  if (isAmong<string>(RULINGS[name], value)) return;
  if (name !== 'diceChart') return notAccepted(name, value, RULINGS[name]);
  if (isListOf(value, NUMBER.values.length, isWeight) && sum(value) > 0) return;
  return notAccepted(name, value, 'even, or 56 weights from 0 to a billion, not all 0');
}

const SPECS = new Map(Object.entries(INPUTS));

const notOneOf = (field: string, name: string, known: object) =>
  invalid(name, `${quote(name)} is not one of the ${field}: use ${listValues(Object.keys(known))}.`);

/** Every roll and every result begins here, so it has a loop of its own and not one shared with the rulings. */
export function checkInputs(inputs: unknown, chart?: Chart): Invalid | undefined {
  if (inputs === undefined) return;
  if (!isRecord(inputs)) return notAccepted('inputs', inputs, 'an object');
  const own = chart?.specs;
  for (const name in inputs) {
    const spec = SPECS.get(name);
    if (!spec) return notOneOf('inputs', name, INPUTS);
    const value = inputs[name];
    const problem = value !== undefined && checkInput(name, value, own?.[name as InputName] ?? spec);
    if (problem) return problem;
  }
}

function checkRulings(rulings: unknown): Invalid | undefined {
  if (rulings === undefined) return;
  if (!isRecord(rulings)) return notAccepted('rulings', rulings, 'an object');
  for (const name in rulings) {
    if (!isAmong(keysOf(RULINGS), name)) return notOneOf('rulings', name, RULINGS);
    const problem = rulings[name] !== undefined && checkRuling(name, rulings[name]);
    if (problem) return problem;
  }
}

export const checkPresets = (
  { inputs, rulings }: { inputs?: unknown; rulings?: unknown },
  chart?: Chart,
): Invalid | undefined => checkInputs(inputs, chart) ?? checkRulings(rulings);

function checkSituation({ bases, outs }: { bases?: unknown; outs?: unknown }): Invalid | undefined {
  if (!isAmong(BASES, bases)) return notAccepted('bases', bases, BASES);
  if (!isAmong(OUTS, outs)) return notAccepted('outs', outs, OUTS);
}

/** The chart that a play's `chart` names or holds; undefined when the library lacks it. */
export const findChart = ({ charts, compileHouse }: Library, source: unknown): Chart | Invalid | undefined =>
  isRecord(source) ? compileHouse?.(source) : charts.find(({ id }) => id === source);

/** The chart that a play names, or the first thing wrong with the play. */
export function checkPlay(library: Library, play: Play): Chart | Invalid {
  if (!isRecord(play)) return notAccepted('play', play, 'an object with chart, bases and outs');
  const chart =
    findChart(library, play.chart) ??
    notAccepted('chart', play.chart, ['a house chart', ...library.charts.map(({ id }) => id)]);
  return 'status' in chart ? chart : (checkSituation(play) ?? checkPresets(play, chart) ?? chart);
}
