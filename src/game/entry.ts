import { callOf } from '../core/engine/call.js';
import { rollOn } from '../core/engine/resolve.js';
import { Turn } from '../core/engine/turn.js';
import { fromFaces, valuesOfFace } from '../core/engine/typed.js';
import { specOf } from '../core/model/chart.js';
import { D6, throwDice, total } from '../core/model/dice.js';
import { INPUTS, type InputName, type Inputs, type InputValue } from '../core/model/inputs.js';
import { isEmpty, isSameJson, keysOf, pickDefined } from '../core/model/values.js';
import type { Action, FinishedPlay } from './actions.js';
import { draftOf, playOf, resolveAt, samplesAt, shownAt, type Desk } from './desk.js';
import { diceCup } from './dice-cup.js';
import { reduceAlone, remember } from './reducer.js';

/** What one act of the user's brings about. */
export interface Progress {
  actions: Action[];
  /** The dice that it threw. */
  thrown?: Inputs;
  /** The sample values that the finished play read. */
  samples?: InputName[];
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
export function proceed(
  desk: Desk,
  typed: Inputs,
  rolling = false,
  earlier: FinishedPlay | false | undefined = finishedAt(desk),
): Progress {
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
    finished = { play: { ...pending, inputs, rulings }, result, call: callOf(chart, pending) };
  }
  const isRepeat = earlier && isEmpty(thrown) && isSameJson(earlier.play, finished?.play);
  return {
    actions: [cup.used(), { type: 'enter', draft, pending, finished }],
    thrown,
    samples: keysOf(samplesAt(desk, typed)).filter((name) => finished?.play.inputs?.[name] !== undefined),
    finished: isRepeat ? undefined : finished,
  };
}

/** After a first miss that left the runners and outs as they were, what the batter takes to the next pitch. */
export function nextPitchAfter({ play, result }: FinishedPlay): Inputs | undefined {
  const { carry, bases, outs } = result;
  return carry && !isEmpty(carry) && bases === play.bases && outs === play.outs ? carry : undefined;
}

/** What the next entry builds on. After a result it starts a new play, which keeps the cards but no die and no decision. */
export function typedSoFar(desk: Desk): Inputs {
  const typed = draftOf(desk)?.typed ?? {};
  const finished = finishedAt(desk);
  if (!finished) return typed;
  return { ...pickDefined(typed, (name) => INPUTS[name].kind === 'card'), ...nextPitchAfter(finished) };
}

/** Gives, corrects or clears one input. After a result, a rating, condition or decision corrects that play. */
export function answer(desk: Desk, name: InputName, value?: InputValue): Progress {
  const { typed, rolling = false } = draftOf(desk) ?? {};
  const { kind } = INPUTS[name];
  if (kind === 'die') return proceed(desk, { ...typedSoFar(desk), [name]: value }, false, false);
  if (kind === 'card')
    return proceed(desk, { ...typedSoFar(desk), [name]: value }, rolling && !finishedAt(desk), false);
  const entered = { ...typed, [name]: value };
  if (kind === 'decision') return proceed(desk, entered, rolling);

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
export const roll = (desk: Desk): Progress => proceed(desk, typedSoFar(desk), true, false);

/** The same, when some faces of one throw have been entered: they stay, and the others are thrown first. */
export function rollAround(desk: Desk, name: InputName, faces: readonly (number | undefined)[]): Progress {
  const spec = specOf(desk.chart, name);
  const cup = diceCup(desk.state);
  const single = { ...D6, values: valuesOfFace(spec.dice) };
  const value = fromFaces(
    spec,
    faces.map((face) => face ?? total(throwDice(single, cup.random))),
  );
  const used = cup.used();
  const progress = proceed(
    { ...desk, state: reduceAlone(desk.state, used) },
    { ...typedSoFar(desk), [name]: value },
    true,
    false,
  );
  return { ...progress, actions: [used, ...progress.actions], thrown: { [name]: value, ...progress.thrown } };
}

/** Gives several cards and conditions at once, as the start of a play. */
export function answerAll(desk: Desk, answers: Inputs): Progress {
  const owner = desk.seat.id;
  const conditions = keysOf(answers).filter((name) => INPUTS[name].kind === 'condition');
  const remembered = conditions.map((name): Action => ({
    type: 'remember',
    name,
    value: answers[name],
    owner,
  }));
  const progress = proceed(desk, { ...typedSoFar(desk), ...answers }, false, false);
  return { ...progress, actions: [...remembered, ...progress.actions] };
}
