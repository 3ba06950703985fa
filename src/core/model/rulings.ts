/** Each switchable ruling's readings, the default first. */
export const RULINGS = {
  diceChart: ['even'],
  loadedSqueezeGrounder: ['all-hold', 'force-at-home'],
  d10Zero: ['zero', 'ten'],
  injuryRoll: ['double-zero', 'either-zero'],
  closestRunner: ['to-fielder', 'lead'],
  squeezeOtherwise: ['run-check', 'any-row'],
} as const;

export type RulingName = keyof typeof RULINGS;
export type RulingReading<Name extends RulingName> = (typeof RULINGS)[Name][number];

export type Rulings = {
  -readonly [Name in RulingName]:
    RulingReading<Name> | (Name extends 'diceChart' ? readonly number[] : never);
};

export const rulingInForce = <Name extends RulingName>(
  name: Name,
  rulings?: Partial<Rulings>,
): Rulings[Name] => (rulings?.[name] ?? RULINGS[name][0]) as Rulings[Name];
