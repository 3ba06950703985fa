import { rulingInForce, type RulingName, type RulingReading, type Rulings } from '../model/rulings.js';

/** The sentence that states each reading. */
export const RULING_LINES: { [Name in RulingName]: Record<RulingReading<Name>, string> } = {
  diceChart: {
    even: 'Our rolls and odds assume that all 56 numbers are equally likely. We lack the game’s dice chart: an owner types the number.',
  },
  loadedSqueezeGrounder: {
    'all-hold': 'With the bases loaded, all hold on a grounder to short or third.',
    'force-at-home': 'With the bases loaded, a grounder to short or third is a force at home.',
  },
  d10Zero: {
    zero: 'With the infield in, the d10’s 0 counts as 0.',
    ten: 'With the infield in, the d10’s 0 counts as 10.',
  },
  injuryRoll: {
    'double-zero': 'On a play at home, a d100 of 00 calls for an injury check.',
    'either-zero': 'On a play at home, a 0 on either d10 calls for an injury check.',
  },
  closestRunner: {
    'to-fielder':
      'The closest runner is on first (second for the shortstop), then the other of the two, then third.',
    lead: 'The closest runner is the lead runner.',
  },
  squeezeOtherwise: {
    'run-check': 'Only a failed RUN check leads to the Lead row.',
    'any-row': 'Every row but SH is played as Lead.',
  },
};

const WEIGHTED = 'Our rolls and odds follow the 56 weights given for the dice chart.';

export function stateRuling(name: RulingName, rulings?: Partial<Rulings>): string {
  const reading = rulingInForce(name, rulings);
  const lines: Record<string, string> = RULING_LINES[name];
  return lines[`${reading}`] ?? WEIGHTED;
}
