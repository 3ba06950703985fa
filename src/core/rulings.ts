/** Each switchable ruling's readings, the default first, with the line that states them. */
export const RULINGS = {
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
} as const;

export type RulingName = keyof typeof RULINGS;

export type Rulings = {
  -readonly [Name in RulingName]:
    keyof (typeof RULINGS)[Name] | (Name extends 'diceChart' ? readonly number[] : never);
};

export const readingsOf = (name: RulingName): string[] => Object.keys(RULINGS[name]);

export const rulingInForce = <Name extends RulingName>(
  name: Name,
  rulings?: Partial<Rulings>,
): Rulings[Name] => (rulings?.[name] ?? readingsOf(name)[0]) as Rulings[Name];

export const stateRuling = (name: RulingName, rulings?: Partial<Rulings>): string =>
  (RULINGS[name] as Record<string, string>)[`${rulingInForce(name, rulings)}`] ??
  'Our rolls and odds follow the 56 weights given for the dice chart.';
