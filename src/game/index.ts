export { act, boxScore, encodeGame, newGame, readGame } from './api.js';

export type { Action } from './store/actions.js';
export type { BoxScore, Side } from './scoring/lines.js';
export type { BatterResult, EventMove } from './model/event.js';
export type { Player, Team } from './model/teams.js';
export type { Game } from './saving/format.js';
