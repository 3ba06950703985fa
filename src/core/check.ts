import { BASES, OUTS } from './bases.js';
import { CHARTS, findChart } from './catalogue.js';
import { specOf, type Chart } from './chart.js';
import { D6, sum } from './dice.js';
import { compileHouseChart } from './house/compile.js';
import { INPUTS, type InputName, type InputSpec } from './inputs.js';
import { invalid, isAmong, isRecord, listValues, notAccepted, quote, type Invalid } from './invalid.js';
import type { Play } from './play.js';
import { readingsOf, RULINGS, type RulingName } from './rulings.js';

export function checkInput(name: string, value: unknown, { values, dice }: InputSpec): Invalid | undefined {
  if (isAmong(values, value)) return;
  const pool = dice?.pool;
  if (Array.isArray(value) && value.length === pool && [...value].every((face) => isAmong(D6.values, face)))
    return;
  return notAccepted(name, value, listValues(values) + (pool ? `, or ${pool} faces from 1 to 6` : ''));
}

const areWeights = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length === 56 &&
  [...value].every((weight) => typeof weight === 'number' && weight >= 0 && weight <= 1e9) &&
  sum(value) > 0;

function checkRuling(name: RulingName, value: unknown): Invalid | undefined {
  const readings = readingsOf(name);
  const weighted = name === 'diceChart';
  if (isAmong(readings, value) || (weighted && areWeights(value))) return;
  return notAccepted(name, value, weighted ? 'even, or 56 weights from 0 to a billion, not all 0' : readings);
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
      return invalid(
        name,
        `${quote(name)} is not one of the ${field}: use ${listValues(Object.keys(known))}.`,
      );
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

export const checkSituation = ({ bases, outs }: { bases?: unknown; outs?: unknown }): Invalid | undefined =>
  !isAmong(BASES, bases)
    ? notAccepted('bases', bases, BASES)
    : !isAmong(OUTS, outs)
      ? notAccepted('outs', outs, OUTS)
      : undefined;

/** The chart that a play names, or the first thing wrong with the play. */
export function checkPlay(play: Play): Chart | Invalid {
  if (!isRecord(play)) return notAccepted('play', play, 'an object with chart, bases and outs');
  const chart = isRecord(play.chart)
    ? compileHouseChart(play.chart)
    : (findChart(play.chart) ??
      notAccepted('chart', play.chart, ['a house chart', ...CHARTS.map(({ id }) => id)]));
  return 'status' in chart ? chart : (checkSituation(play) ?? checkPresets(play, chart) ?? chart);
}
