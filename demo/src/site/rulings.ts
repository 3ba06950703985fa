import type { RulingName } from '../../../src/core/model/rulings.js';

export const RULING_TITLES: Record<RulingName, string> = {
  diceChart: 'The dice chart',
  loadedSqueezeGrounder: 'Squeeze: a grounder with the bases loaded',
  d10Zero: 'Infield in: the d10’s 0',
  injuryRoll: 'Play at home: injuries',
  closestRunner: 'Line out: the closest runner',
  squeezeOtherwise: 'Squeeze: which rows become Lead',
};

/** The dice chart's weights as they are typed. A separator at either end adds no weight of 0. */
export const weightsIn = (text: string): number[] => text.match(/[^\s,;]+/g)?.map(Number) ?? [];
