export { act, boxScore, encodeGame, newGame, readGame } from './api.js';

export type { Action } from './act.js';
export type { BoxScore, Side } from './box/lines.js';
export type { BatterResult, EventMove } from './events/event.js';
export type { Player, Team } from './players/teams.js';
export type { Game } from './saving/format.js';
