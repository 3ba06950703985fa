import type { Expectancy } from '../model/baseline.js';
import { BASES, OUTS, type Bases } from '../model/bases.js';
import { invalid, type Invalid } from '../model/invalid.js';
import { isAmong, isRecord } from '../model/values.js';
import { listValues, notAccepted, quote } from '../text/messages.js';
import { describeBases, describeSituation } from '../text/situation.js';

const FIGURES = {
  expectedRuns: { name: 'expected runs', most: 20 },
  scoreChance: { name: 'chance to score', most: 1 },
};

const fault = (cause: string) => invalid('baseline', `The baseline ${cause}.`);

function checkFigures(bases: Bases, kind: keyof Expectancy, list: unknown): Invalid | undefined {
  const { name, most } = FIGURES[kind];
  if (!Array.isArray(list) || list.length !== OUTS.length)
    return fault(`needs three figures of ${name} (${kind}) for ${describeBases(bases)}: 0, 1 and 2 out`);
  for (const outs of OUTS) {
    const figure: unknown = list[outs];
    if (typeof figure === 'number' && figure >= 0 && figure <= most) continue;
    const situation = describeSituation({ bases, outs });
    return fault(`gives ${quote(figure)} as the ${name} for ${situation}: use a number from 0 to ${most}`);
  }
}

/** The first thing wrong with a baseline. Where chances are not needed, it has them in every row or in none. */
export function checkBaseline(baseline: unknown, { needsChances = false } = {}): Invalid | undefined {
  if (!isRecord(baseline))
    return notAccepted('baseline', baseline, `an object with a row for each of ${BASES.join(', ')}`);
  const stray = Object.keys(baseline).find((key) => !isAmong(BASES, key));
  if (stray !== undefined) return fault(`has a row named ${quote(stray)}: use ${listValues(BASES)}`);
  const hasChances = needsChances || Object.values(baseline).some((row) => isRecord(row) && row.scoreChance);
  for (const bases of BASES) {
    const row = baseline[bases];
    if (!isRecord(row))
      return row === undefined
        ? fault(`has no row for ${describeBases(bases)} (${bases})`)
        : fault(
            `gives ${quote(row)} for ${describeBases(bases)}: use an object with expectedRuns and scoreChance`,
          );
    const problem =
      checkFigures(bases, 'expectedRuns', row.expectedRuns) ??
      (hasChances ? checkFigures(bases, 'scoreChance', row.scoreChance) : undefined);
    if (problem) return problem;
  }
}
