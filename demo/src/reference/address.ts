import type { Ruleset } from 'smallball/core';
import { choices } from 'smallball/sheet';
import { linkedPlay, rulesetOf } from '../site/charts.js';
import { readWeights } from './owned.js';

export type Ruling = (typeof choices.rulings)[number];

/** What the page's address holds. */
export interface Address {
  ruleset: Ruleset;
  /** The readings of both games' rulings, by name, so that they outlast a change of game. */
  readings: Partial<Record<Ruling['name'], string>>;
  /** The dice chart's weights as text, which is empty for even chances. */
  weights?: string;
}

export const defaultOf = ({ readings }: Ruling): string => readings[0]?.value ?? '';

/** The game of the play that the address links to. */
export function linkedGame(): Ruleset | undefined {
  const chart = linkedPlay()?.chart;
  return rulesetOf((typeof chart === 'object' ? chart.replaces : chart) ?? '');
}

export function readAddress(): Address & { problems: string[] } {
  const parameters = new URLSearchParams(location.search);
  const problems: string[] = [];
  const given = (name: string) => parameters.get(name)?.trim().toLowerCase();
  const report = (name: string, accepted: string[]) =>
    problems.push(
      `The address has ${name}=${parameters.get(name)}, but takes ${accepted.join(' or ')}. It is not used.`,
    );

  const games = choices.games.map(({ value }) => value);
  const named = games.find((game) => game === given('ruleset'));
  if (given('ruleset') && !named) report('ruleset', games);

  const address: Address = { ruleset: linkedGame() ?? named ?? 'payoff', readings: {} };
  for (const { name, attribute, readings } of choices.rulings) {
    const text = given(attribute);
    const accepted = readings.map(({ value }) => value);
    if (!text) continue;
    if (name !== 'diceChart') {
      if (accepted.includes(text)) address.readings[name] = text;
      else report(attribute, accepted);
    } else if (accepted.includes(text)) address.weights = '';
    else if (readWeights(text).value) address.weights = text;
    else report(attribute, [...accepted, '56 weights']);
  }
  return { ...address, problems };
}

/** The query for a game and the rulings that differ from their defaults. */
export function queryFor({ ruleset, readings, weights = '' }: Address): string {
  const parameters = new URLSearchParams({ ruleset });
  for (const ruling of choices.rulings) {
    const value = ruling.name === 'diceChart' ? readWeights(weights).value?.join(' ') : readings[ruling.name];
    if (value && value !== defaultOf(ruling)) parameters.set(ruling.attribute, value);
  }
  return `?${parameters}`;
}
