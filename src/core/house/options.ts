import { OUTS, type Bases, type Outs } from '../model/bases.js';
import { DICE } from '../model/dice.js';
import type { HouseChart, HouseOptions } from '../model/house-chart.js';
import type { Invalid } from '../model/invalid.js';
import { notAccepted } from '../text/messages.js';
import { BASES_ACCEPTED, parseBases } from '../text/spelling.js';
import { plain } from '../text/words.js';

type Settings = Pick<HouseChart, 'name' | 'allowedBases' | 'maxOuts' | 'replaces'> &
  Partial<Pick<HouseChart, 'dice'>>;

const asText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? plain(`${value}`) : '?';

/** Commas and spaces part whole situations (`1-- 12-`), unless they list the bases of one (`1,3`). */
const splitBases = (text: string): string[] =>
  text.split(
    /^[\d, ]+$/.test(text) && !/\d\d/.test(text)
      ? ';'
      : /\s*(?:[,;|]|\bor\b)\s*|(?<=^\S{2,3}|[\d-]{2}) (?=[\d-]{2})/,
  );

export function readOptions({
  name,
  dice,
  allowedBases,
  maxOuts,
  replaces,
}: HouseOptions): Settings | Invalid {
  if (name != null && typeof name !== 'string') return notAccepted('name', name, 'text');
  const settings: Settings = { name: name?.trim() || 'House chart' };
  if (dice != null) {
    settings.dice = DICE.find((known) => known === asText(dice).replace(/^1d/, 'd'));
    if (!settings.dice) return notAccepted('dice', dice, DICE);
  }
  if (allowedBases != null) {
    const list = Array.isArray(allowedBases)
      ? [...allowedBases].map(asText)
      : splitBases(asText(allowedBases));
    const parsed = list.map(parseBases);
    if (!parsed[0] || !parsed.every(Boolean))
      return notAccepted('allowedBases', allowedBases, `a list of ${BASES_ACCEPTED}`);
    settings.allowedBases = [...new Set(parsed as Bases[])];
  }
  if (maxOuts != null) {
    settings.maxOuts = OUTS.find((outs: Outs) => `${outs}` === asText(maxOuts));
    if (settings.maxOuts === undefined) return notAccepted('maxOuts', maxOuts, OUTS);
  }
  if (replaces != null) {
    settings.replaces = 'classic/hit-and-run';
    if (asText(replaces) !== settings.replaces) return notAccepted('replaces', replaces, settings.replaces);
  }
  return settings;
}
