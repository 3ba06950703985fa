import type { Chart } from '../model/chart.js';
import { rulingInForce, type RulingName, type RulingReading, type Rulings } from '../model/rulings.js';

export const RULING_TITLES: Record<RulingName, string> = {
  diceChart: 'The dice chart',
  loadedSqueezeGrounder: 'Squeeze: a grounder with the bases loaded',
  d10Zero: 'Infield in: the d10’s 0',
  injuryRoll: 'Play at home: injuries',
  closestRunner: 'Line out: the closest runner',
  squeezeOtherwise: 'Squeeze: which rows become Lead',
};

type Lines<Name extends RulingName> = Record<RulingReading<Name>, string>;

// The sentence that states each reading. A chart names its own, so that its script carries no other.

export const DICE_CHART: Lines<'diceChart'> = {
  even: 'We don’t have the game’s dice chart, so our rolls and odds assume that all 56 numbers are equally likely.',
};

export const LOADED_SQUEEZE_GROUNDER: Lines<'loadedSqueezeGrounder'> = {
  'all-hold': 'With the bases loaded, the runners hold on a grounder to short or third.',
  'force-at-home': 'With the bases loaded, a grounder to short or third is a force at home.',
};

export const D10_ZERO: Lines<'d10Zero'> = {
  zero: 'With the infield in, the d10’s 0 counts as 0.',
  ten: 'With the infield in, the d10’s 0 counts as 10.',
};

export const INJURY_ROLL: Lines<'injuryRoll'> = {
  'double-zero': 'On a play at home, a d100 of 00 calls for an injury check.',
  'either-zero': 'On a play at home, a 0 on either d10 calls for an injury check.',
};

export const CLOSEST_RUNNER: Lines<'closestRunner'> = {
  'to-fielder':
    'The closest runner is on first for the second baseman and on second for the shortstop. Failing that he is on the other base, then on third.',
  lead: 'The closest runner is the lead runner.',
};

export const SQUEEZE_OTHERWISE: Lines<'squeezeOtherwise'> = {
  'run-check': 'Only a failed RUN check leads to the Lead row.',
  'any-row': 'Every row but SH is played as Lead.',
};

export const RULING_LINES: { [Name in RulingName]: Lines<Name> } = {
  diceChart: DICE_CHART,
  loadedSqueezeGrounder: LOADED_SQUEEZE_GROUNDER,
  d10Zero: D10_ZERO,
  injuryRoll: INJURY_ROLL,
  closestRunner: CLOSEST_RUNNER,
  squeezeOtherwise: SQUEEZE_OTHERWISE,
};

const WEIGHTED = 'Our rolls and odds follow the 56 weights given for the dice chart.';

export const stateRuling = (chart: Chart, name: RulingName, rulings?: Partial<Rulings>): string =>
  chart.rulings?.[name]?.[`${rulingInForce(name, rulings)}`] ?? WEIGHTED;
