import { BASES, OUTS } from '../model/bases.js';
import { specOf, type Chart, type Library } from '../model/chart.js';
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

function checkEach<Name extends string>(
  field: string,
  given: unknown,
  known: Record<Name, unknown>,
  check: (name: Name, value: unknown) => Invalid | undefined,
): Invalid | undefined {
  if (given === undefined) return;
  if (!isRecord(given)) return notAccepted(field, given, 'an object');
  for (const name in given) {
    if (!Object.hasOwn(known, name)) {
      return invalid(name, `${quote(name)} is not one of the ${field}: use ${listValues(keysOf(known))}.`);
    }
    const problem = given[name] !== undefined && check(name as Name, given[name]);
    if (problem) return problem;
  }
}

export const checkPresets = (
  { inputs, rulings }: { inputs?: unknown; rulings?: unknown },
  chart?: Chart,
): Invalid | undefined =>
  checkEach<InputName>('inputs', inputs, INPUTS, (name, value) =>
    checkInput(name, value, specOf(chart, name)),
  ) ?? checkEach('rulings', rulings, RULINGS, checkRuling);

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
