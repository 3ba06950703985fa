import type { Situation } from '../core/bases.js';
import type { Inputs } from '../core/inputs.js';
import type { Done, Play } from '../core/play.js';
import type { Rulings } from '../core/rulings.js';
import { advance } from './advance.js';
import type { Desk } from './desk.js';
import { setSituation } from './edits.js';
import { NEW_GAME, positionOf, type Edit, type GameState, type LogEntry } from './state.js';

/** Inputs and rulings that a page sets in advance. */
export interface Presets {
  inputs: Inputs;
  rulings: Partial<Rulings>;
}

/** An element that shows a store. */
interface Member {
  desk?: Desk;
  /** Whether it offers no controls. */
  frozen?: boolean;
  requestUpdate(): void;
}

/** Holds the state of a game, a reference or a lone element. It knows no chart and no DOM. */
export class Store {
  state = NEW_GAME;
  readonly members = new Set<Member>();
  /** Whether each play starts where the last one ended. */
  carries = false;
  /** Whether its elements are only pictures. */
  locked = false;
  presets?: Presets;
  random = Math.random;
  /** Where play links point, if the page says. */
  linkPage?: string;
  /** What a new game starts from. */
  opening: Partial<GameState> = {};
  /** Who owns the pending play, what has been entered for it, and whether its dice are ours to throw. */
  draft?: { desk: Desk; typed: Inputs; rolling?: boolean };
  /** The chart touched last. */
  touched?: Desk;
  /** Told of each change, and whether it is one to save. */
  onChange?: (lasting: boolean) => void;

  #past: GameState[] = [];
  #future: GameState[] = [];

  refresh(): void {
    for (const member of this.members) member.requestUpdate();
  }

  /** A change that cannot be undone. Unless it sets the pending play, it drops it. */
  show(change: Partial<GameState>, lasting = false): void {
    this.state = Object.freeze({ ...this.state, pending: null, last: null, ...change });
    if (!this.state.pending) this.draft = undefined;
    this.refresh();
    this.onChange?.(lasting);
  }

  /** A change that can be undone. */
  commit(change: Partial<GameState>): void {
    if (this.carries) this.#past.push(this.state);
    this.#future = [];
    this.show(change, true);
  }

  /** Takes over a game that was played elsewhere. Undo then works back through its log. */
  adopt(game: Partial<GameState>, lasting = false): void {
    this.#past = [];
    this.#future = [];
    this.show(game, lasting);
  }

  entry(result: Done | Edit, play?: Play): LogEntry {
    return {
      type: play ? 'play' : 'edit',
      before: positionOf(this.state),
      ...(play && { play }),
      result,
    } as LogEntry;
  }

  /** Logs a play or an edit, and goes on from where it ended. */
  append(result: Done | Edit, play?: Play): void {
    const last = this.entry(result, play);
    this.commit({ ...advance(last), log: [...this.state.log, last], last });
  }

  situate(change: Partial<Situation>): void {
    const { state } = this;
    const next = { ...state, ...change };
    if (!this.carries) this.commit(change);
    else if (!state.over && (next.bases !== state.bases || next.outs !== state.outs))
      this.append(setSituation(state, next));
  }

  get canUndo(): boolean {
    return !!(this.#past[0] ?? this.state.log[0]);
  }

  get canRedo(): boolean {
    return !!this.#future[0];
  }

  undo(): void {
    const { log } = this.state;
    if (this.canUndo)
      this.#travel(this.#past.pop() ?? { ...log.at(-1)!.before, log: log.slice(0, -1) }, this.#future);
  }

  redo(): void {
    if (this.canRedo) this.#travel(this.#future.pop()!, this.#past);
  }

  reset(): void {
    const { ruleset, without } = this.state;
    this.commit({ ...NEW_GAME, ruleset, without, ...this.opening });
  }

  #travel(to: Partial<GameState>, wayBack: GameState[]): void {
    wayBack.push(this.state);
    this.show({ ...to, pending: null, last: null }, true);
  }
}
