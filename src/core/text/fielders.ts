/** By a position's number, from 1: the player, his short form, and where a ball hit to him is said to go. */
const FIELDERS = [
  ['pitcher', 'P', 'the pitcher'],
  ['catcher', 'C', 'the catcher'],
  ['first baseman', '1B', 'first'],
  ['second baseman', '2B', 'second'],
  ['third baseman', '3B', 'third'],
  ['shortstop', 'SS', 'short'],
  ['left fielder', 'LF', 'left'],
  ['center fielder', 'CF', 'center'],
  ['right fielder', 'RF', 'right'],
];

export const nameFielder = (position: number): string => `the ${FIELDERS[position - 1]?.[0]}`;
export const abbreviateFielder = (position: number): string => `${FIELDERS[position - 1]?.[1]}`;
export const placeOfFielder = (position: number): string => `${FIELDERS[position - 1]?.[2]}`;
