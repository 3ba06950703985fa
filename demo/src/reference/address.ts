import { checkPresets } from '../../../src/core/engine/check.js';
import type { Ruleset, Rulings } from '../../../src/core/index.js';
import { RULESETS } from '../../../src/core/model/play.js';
import { RULINGS, type RulingName } from '../../../src/core/model/rulings.js';
import { kebab } from '../../../src/core/text/spelling.js';
import { chartsOf, linkedPlay, rulesetOf } from '../site/charts.js';
import { weightsIn } from '../site/rulings.js';

export const rulingsOf = (ruleset: Ruleset): RulingName[] => [
  ...new Set(chartsOf(ruleset).flatMap(({ rulings }) => rulings)),
];

/** A reading's name, or the dice chart's weights; undefined when the text is neither. */
export function parseRuling(name: RulingName, text: string): Partial<Rulings> | undefined {
  const value = (RULINGS[name] as readonly string[]).includes(text) ? text : weightsIn(text);
  const rulings = { [name]: value };
  return checkPresets({ rulings }) ? undefined : rulings;
}

export function readAddress(): { ruleset: Ruleset; rulings: Partial<Rulings>; problems: string[] } {
  const parameters = new URLSearchParams(location.search);
  const problems: string[] = [];
  const report = (name: string, accepted: readonly string[], used: string) =>
    problems.push(
      `The address has ${name}=${parameters.get(name)}, but takes ${accepted.join(' or ')}. This page uses ${used}.`,
    );

  const linked = linkedPlay()?.chart;
  const asked = parameters.get('ruleset')?.trim().toLowerCase();
  const named = RULESETS.find((known) => known === asked);
  const ruleset = (typeof linked === 'string' && rulesetOf(linked)) || named || 'payoff';
  if (asked && !named) report('ruleset', RULESETS, ruleset);

  const rulings: Partial<Rulings> = {};
  for (const name of rulingsOf(ruleset)) {
    const text = parameters.get(kebab(name));
    if (text === null) continue;
    const ruling = parseRuling(name, text.trim().toLowerCase());
    const readings = RULINGS[name] as readonly string[];
    if (ruling) Object.assign(rulings, ruling);
    else report(kebab(name), name === 'diceChart' ? [...readings, '56 weights'] : readings, readings[0]!);
  }
  return { ruleset, rulings, problems };
}

/** Writes the rulings that differ from the defaults. */
export function writeAddress(ruleset: Ruleset, rulings: Partial<Rulings>): void {
  const url = new URL(location.href);
  url.searchParams.set('ruleset', ruleset);
  for (const name of rulingsOf(ruleset)) {
    const value = rulings[name];
    if (!value || value === (RULINGS[name] as readonly string[])[0]) url.searchParams.delete(kebab(name));
    else url.searchParams.set(kebab(name), typeof value === 'string' ? value : value.join(' '));
  }
  history.replaceState(null, '', url);
}
