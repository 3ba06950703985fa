import { checkPresets } from '../core/engine/check.js';
import { resolveOn } from '../core/engine/resolve.js';
import type { Situation } from '../core/model/bases.js';
import { samplesOf, specOf } from '../core/model/chart.js';
import type { InputName, Inputs } from '../core/model/inputs.js';
import type { Play, Resolution } from '../core/model/play.js';
import { isAmong, isSameJson, pickDefined } from '../core/model/values.js';
import { isAboutSituation, refuse } from '../core/text/refusals.js';
import type { FinishedPlay, Pending, Seat, SituationState } from './state.js';

export const pendingAt = ({ pending }: SituationState, seat: Seat): Pending | undefined =>
  pending?.owner === seat.id ? pending : undefined;

/** The play that was just made at this seat. */
export const finishedAt = ({ shown }: SituationState, seat: Seat): FinishedPlay | undefined =>
  shown?.play && shown.entered?.owner === seat.id && isSameJson(shown.play.chart, seat.source)
    ? shown
    : undefined;

/** Later sources win: the provider's presets, what it remembers, the chart's presets, what was typed. */
function givenAt(state: SituationState, { chart, presets, overridden }: Seat, typed?: Inputs): Inputs {
  const inputs = {
    ...state.setup.presets.inputs,
    ...state.inputs,
    ...pickDefined(presets.inputs, (name) => !(overridden?.includes(name) && name in state.inputs)),
    ...typed,
    ...state.facts,
  };
  // A fielder who was preset for another of the element's charts is asked for again.
  const applies = (name: InputName) =>
    chart.inputs.includes(name) &&
    (name !== 'fielder' || isAmong(specOf(chart, name).values, inputs.fielder));
  return pickDefined(inputs, applies);
}

/** The sample values that stand in for what nobody has given. */
export function samplesAt(state: SituationState, seat: Seat, typed = pendingAt(state, seat)?.typed): Inputs {
  const { chart, usesSamples } = seat;
  if (!usesSamples || state.setup.asksRatings) return {};
  const given = givenAt(state, seat, typed);
  return pickDefined(samplesOf(chart), (name) => !(name in given));
}

/** The seat's play as it stands. */
export const playAt = (state: SituationState, seat: Seat, typed = pendingAt(state, seat)?.typed): Play => ({
  chart: seat.source,
  bases: state.bases,
  outs: state.outs === 3 ? 0 : state.outs,
  inputs: { ...samplesAt(state, seat, typed), ...givenAt(state, seat, typed) },
  rulings: { ...state.setup.presets.rulings, ...seat.presets.rulings },
});

/** What `resolve` makes of a play, with the refusals that only a provider gives. */
export function resolveAt(state: SituationState, seat: Seat, play = playAt(state, seat)): Resolution {
  const { chart } = seat;
  if (state.over) return refuse(chart, 'game-over');
  if (isAmong(state.without, chart.id)) return refuse(chart, 'switched-off');
  return checkPresets(play, chart) ?? resolveOn(chart, play);
}

/** Whether the runners and outs allow a seat's play. What else refuses it, the reader can change on its card. */
export function isPlayable(state: SituationState, seat: Seat): boolean {
  const status = resolveAt(state, seat);
  return !state.over && !(status.status === 'refused' && isAboutSituation(status.code));
}

/** Where the play on show left the runners, if a seat's play can go on from there but cannot start where that one did. */
export function goesOnFrom(state: SituationState, seat: Seat): Situation | undefined {
  const { bases = state.bases, outs = 3 } = state.shown?.result ?? {};
  if (outs !== 3 && !isPlayable(state, seat) && isPlayable({ ...state, bases, outs }, seat))
    return { bases, outs };
}

/** The seat that the next play is made at: the one used last, or else the first, that can be played. */
export function nextSeat(state: SituationState): Seat | undefined {
  const playable = state.seats.filter((seat) => !seat.readonly && isPlayable(state, seat));
  return playable.find(({ id }) => id === state.chosen) ?? playable[0];
}

/** The seat at which the play on show was made. */
export const playedSeat = (state: SituationState): Seat | undefined =>
  state.seats.find((seat) => finishedAt(state, seat));
