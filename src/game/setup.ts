import type { Situation } from '../core/model/bases.js';
import type { InputName } from '../core/model/inputs.js';
import { isEmpty, isSameJson, pickDefined } from '../core/model/values.js';
import { commit, show } from './history.js';
import type { Seat, Setup, StoreState } from './store-state.js';

/** Whatever the page has changed since it last set the store up replaces what the reader had entered for it. */
export function setUp(
  state: StoreState,
  setup: Setup,
  situate: (state: StoreState, change: Partial<Situation>) => StoreState,
): StoreState {
  const before = state.setup;
  if (!state.isSetUp) return { ...show(state, setup.opening), setup, isSetUp: true };
  if (isSameJson(setup, before)) return state;

  let next: StoreState = { ...state, setup, drawn: setup.seed === before.seed ? state.drawn : 0 };
  const { ruleset, ...situation }: Partial<Setup['opening']> = pickDefined(
    setup.opening,
    (name) => setup.opening[name] !== before.opening[name],
  );
  if (ruleset) next = commit(next, { ruleset });
  if (!isEmpty(situation)) next = situate(next, situation);
  if (!isSameJson(setup.presets, before.presets)) {
    const isUnchanged = (name: InputName) =>
      isSameJson(setup.presets.inputs[name], before.presets.inputs[name]);
    next = show(next, { inputs: pickDefined(next.game.inputs, isUnchanged) });
  }
  return next;
}

const dropDraftOf = (state: StoreState, id: string) => (state.draft?.owner === id ? show(state) : state);

/** A change to what a seat's play stands on drops that play. */
export function seat(state: StoreState, taken: Seat): StoreState {
  const old = state.seats.find(({ id }) => id === taken.id);
  if (!old) return { ...state, seats: [...state.seats, taken] };

  const keepsPresets = isSameJson(old.presets, taken.presets);
  const keepsPlay =
    keepsPresets && old.usesSamples === taken.usesSamples && isSameJson(old.source, taken.source);
  if (keepsPlay && old.frozen === taken.frozen) return state;
  const updated = { ...taken, overridden: keepsPresets ? old.overridden : [] };
  const seats = state.seats.map((each) => (each === old ? updated : each));
  return { ...(keepsPlay ? state : dropDraftOf(state, taken.id)), seats };
}

export const leave = (state: StoreState, id: string): StoreState => ({
  ...dropDraftOf(state, id),
  seats: state.seats.filter((each) => each.id !== id),
  touched: state.touched === id ? null : state.touched,
});
