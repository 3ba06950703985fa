import { checkPresets } from '../core/engine/check.js';
import { resolveOn } from '../core/engine/resolve.js';
import { specOf, type Chart } from '../core/model/chart.js';
import type { InputName, Inputs } from '../core/model/inputs.js';
import type { Play, Resolution } from '../core/model/play.js';
import { isAmong, isSameJson, pickDefined } from '../core/model/values.js';
import { refuse } from '../core/text/refusals.js';
import type { FinishedPlay } from './actions.js';
import { hasBunted } from './advance.js';
import type { Draft, Seat, StoreState } from './store-state.js';

/** A chart at its seat, in one state of its store. */
export interface Desk {
  state: StoreState;
  seat: Seat;
  chart: Chart;
}

export const draftOf = ({ state, seat }: Desk): Draft | undefined =>
  state.draft?.owner === seat.id ? state.draft : undefined;

/** The play that was just made or previewed at this desk. */
export function shownAt({ state, seat }: Desk): FinishedPlay | undefined {
  const { last } = state.game;
  const isHere =
    state.touched === seat.id && last?.type === 'play' && isSameJson(last.play.chart, seat.source);
  return isHere ? { play: last.play, result: last.result, call: state.call ?? undefined } : undefined;
}

/** Later sources win: the game's presets, what it remembers, the chart's presets, what was typed. */
function givenAt({ state: { game, setup }, seat, chart }: Desk, typed?: Inputs): Inputs {
  const inputs = {
    ...setup.presets.inputs,
    ...game.inputs,
    ...pickDefined(seat.presets.inputs, (name) => !seat.overridden?.includes(name)),
    ...typed,
    ...(hasBunted(game) && { buntedForHit: true }),
  };
  // A fielder who was preset for another of the element's charts is asked for again.
  const applies = (name: InputName) =>
    chart.inputs.includes(name) &&
    (name !== 'fielder' || isAmong(specOf(chart, name).values, inputs.fielder));
  return pickDefined(inputs, applies);
}

/** The sample values that stand in for what nobody has given. A game has none. */
export function samplesAt(desk: Desk, typed = draftOf(desk)?.typed): Inputs {
  const { state, seat, chart } = desk;
  if (!seat.usesSamples || state.setup.carries || state.setup.asksRatings) return {};
  const given = givenAt(desk, typed);
  const samples = Object.fromEntries(chart.inputs.map((name) => [name, specOf(chart, name).sample]));
  return pickDefined<Inputs>(samples, (name) => !(name in given));
}

/** The desk's play as it stands. */
export function playOf(desk: Desk, typed = draftOf(desk)?.typed): Play {
  const { game, setup } = desk.state;
  return {
    chart: desk.seat.source,
    bases: game.bases,
    outs: game.outs,
    inputs: { ...samplesAt(desk, typed), ...givenAt(desk, typed) },
    rulings: { ...setup.presets.rulings, ...desk.seat.presets.rulings },
  };
}

/** What `resolve` makes of a play, with the refusals that only a game gives. */
export function resolveAt(desk: Desk, play = playOf(desk)): Resolution {
  const { chart, state } = desk;
  if (state.game.over) return refuse(chart, 'game-over');
  if (isAmong(state.game.without, chart.id)) return refuse(chart, 'switched-off');
  return checkPresets(play, chart) ?? resolveOn(chart, play);
}
