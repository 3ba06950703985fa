import { rollOn } from '../core/engine/resolve.js';
import { Turn } from '../core/engine/turn.js';
import { INPUTS, withoutDice, type InputName, type Inputs, type InputValue } from '../core/model/inputs.js';
import { isEmpty, isSameJson, pickDefined } from '../core/model/values.js';
import type { Action, FinishedPlay } from './actions.js';
import { draftOf, playOf, resolveAt, shownAt, type Desk } from './desk.js';
import { diceCup } from './dice-cup.js';
import { remember } from './reducer.js';

/** What one act of the user's brings about. */
export interface Progress {
  actions: Action[];
  /** The dice that it threw. */
  thrown?: Inputs;
  /** A play that it finished, unless that was the play already shown. */
  finished?: FinishedPlay;
}

/** Makes this the pending play, without finishing it. */
export const openDraft = (desk: Desk, typed: Inputs = {}): Action => ({
  type: 'enter',
  draft: { owner: desk.seat.id, typed, rolling: false },
  pending: playOf(desk, typed),
});

const finishedAt = (desk: Desk) => draftOf(desk) && shownAt(desk);

/** Throws what is ours to throw, and finishes the play if nothing is missing. */
export function proceed(desk: Desk, typed: Inputs, rolling = false, earlier = finishedAt(desk)): Progress {
  const { state, seat, chart } = desk;
  const given = playOf(desk, typed);
  const cup = diceCup(state);
  const pending = rolling ? rollOn(chart, given, cup.random) : given;
  const thrown = pickDefined(pending.inputs, (name) => given.inputs?.[name] === undefined);
  const draft = { owner: seat.id, typed: { ...typed, ...thrown }, rolling };

  const result = resolveAt(desk, pending);
  let finished: FinishedPlay | undefined;
  if (result.status === 'done') {
    const { inputs, rulings } = new Turn(chart, pending);
    finished = { play: { ...pending, inputs, rulings }, result };
  }
  const isRepeat = isEmpty(thrown) && isSameJson(earlier?.play, finished?.play);
  return {
    actions: [cup.used(), { type: 'enter', draft, pending, finished }],
    thrown,
    finished: isRepeat ? undefined : finished,
  };
}

/** Gives, corrects or clears one input. */
export function answer(desk: Desk, name: InputName, value?: InputValue): Progress {
  const { typed, rolling = false } = draftOf(desk) ?? {};
  const { kind } = INPUTS[name];
  const entered = { ...typed, [name]: value };
  if (kind !== 'rating' && kind !== 'condition') return proceed(desk, entered, rolling && kind !== 'die');

  const owner = desk.seat.id;
  const progress = proceed(
    { ...desk, state: remember(desk.state, name, value, owner) },
    entered,
    rolling,
    finishedAt(desk),
  );
  return { ...progress, actions: [{ type: 'remember', name, value, owner }, ...progress.actions] };
}

/** Throws the dice left blank; after a result, all of them again. */
export function roll(desk: Desk): Progress {
  const typed = draftOf(desk)?.typed ?? {};
  return proceed(desk, finishedAt(desk) ? withoutDice(typed) : typed, true);
}
