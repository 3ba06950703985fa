import { specOf, type Chart } from '../core/chart.js';
import {
  INPUTS,
  pickDefined,
  withoutDice,
  type InputName,
  type Inputs,
  type InputValue,
} from '../core/inputs.js';
import type { Done, Play, Refused, Resolution } from '../core/play.js';
import { refuse } from '../core/refusal.js';
import { resolve, rollDice } from '../core/resolve.js';
import { Turn } from '../core/turn.js';
import { hasBunted } from './advance.js';
import type { Presets, Store } from './store.js';

/** A chart that is ready to be played in a store. */
export interface Desk {
  store: Store;
  chart: Chart;
  /** What a play names as its chart. */
  source: Play['chart'];
  presets?: Presets;
}

/** What one act of the user's brought about. */
export interface Progress {
  /** The dice that it threw. */
  thrown: Inputs;
  finished?: { play: Play; result: Done };
}

export const draftOf = (desk: Desk): Store['draft'] =>
  desk.store.draft?.desk === desk ? desk.store.draft : undefined;

/** The desk's play as it stands. Later sources win: the game's presets, what it remembers, the chart's presets, what was typed. */
export function playOf(desk: Desk): Play {
  const { store, chart, presets } = desk;
  const { state } = store;
  const inputs = {
    ...store.presets?.inputs,
    ...state.inputs,
    ...presets?.inputs,
    ...draftOf(desk)?.typed,
    ...(hasBunted(state) && { buntedForHit: true }),
  };
  return {
    chart: desk.source,
    bases: state.bases,
    outs: state.outs,
    // A fielder who was preset for another of the element's charts is asked for again.
    inputs: pickDefined(
      inputs,
      (name) =>
        chart.inputs.includes(name) &&
        (name !== 'fielder' || specOf(chart, name).values.includes(inputs[name]!)),
    ),
    rulings: { ...store.presets?.rulings, ...presets?.rulings },
  };
}

const barred = ({ state }: Store, chart: Chart): Refused | false =>
  state.over
    ? refuse(chart, 'game-over')
    : (state.without as string[]).includes(chart.id) && refuse(chart, 'switched-off');

export const resolveAt = (desk: Desk, play = playOf(desk)): Resolution =>
  barred(desk.store, desk.chart) || resolve(play);

function takeDraft(desk: Desk, typed: Inputs, rolling?: boolean): Play {
  const { store } = desk;
  store.touched = desk;
  store.draft = { desk, typed, rolling };
  return playOf(desk);
}

/** Makes this the pending play, without finishing it. */
export function openDraft(desk: Desk, typed: Inputs = {}, rolling?: boolean): void {
  desk.store.show({ pending: takeDraft(desk, typed, rolling) });
}

const finishedAt = (desk: Desk) => draftOf(desk) && desk.store.state.last;

/** Throws what is ours to throw, and finishes the play if nothing is missing. A play equal to `earlier` is not a new one. */
export function proceed(desk: Desk, typed: Inputs, rolling?: boolean, earlier = finishedAt(desk)): Progress {
  const { store } = desk;
  const given = takeDraft(desk, typed, rolling);
  const pending = rolling ? rollDice(given, store.random) : given;
  const thrown = pickDefined(pending.inputs, (name) => !(name in given.inputs!));
  Object.assign(typed, thrown);

  const result = resolveAt(desk, pending);
  if (result.status !== 'done') {
    store.show({ pending });
    return { thrown };
  }
  const { inputs, rulings } = new Turn(desk.chart, pending);
  const play = { ...pending, inputs, rulings };
  const repeated =
    earlier && !Object.keys(thrown)[0] && JSON.stringify(earlier.play) === JSON.stringify(play);
  if (store.carries) store.append(result, play);
  else store.show({ pending, last: repeated ? earlier : store.entry(result, play) });
  return { thrown, finished: repeated ? undefined : { play, result } };
}

/** Ratings and conditions outlast the pending play, and every chart of the store sees them. */
export function remember(store: Store, name: InputName, value?: InputValue): void {
  store.commit({ inputs: pickDefined({ ...store.state.inputs, [name]: value }) });
}

/** Gives, corrects or clears one input. */
export function answer(desk: Desk, name: InputName, value?: InputValue): Progress {
  const { store, presets } = desk;
  // Read first, because remembering a value drops the pending play.
  const earlier = finishedAt(desk);
  const { typed, rolling } = draftOf(desk) ?? {};
  const { kind } = INPUTS[name];
  if (kind === 'rating' || kind === 'condition') {
    // Outside a game nothing ends a batter's turn, so the reader's value replaces the chart's preset.
    if (!store.carries && presets && name in presets.inputs)
      presets.inputs = { ...presets.inputs, [name]: value };
    remember(store, name, value);
  }
  return proceed(desk, { ...typed, [name]: value }, rolling && kind !== 'die', earlier);
}

/** Throws the dice left blank; after a result, all of them again. */
export function roll(desk: Desk): Progress {
  const typed = draftOf(desk)?.typed;
  return proceed(desk, desk.store.state.last ? withoutDice(typed) : { ...typed }, true);
}
