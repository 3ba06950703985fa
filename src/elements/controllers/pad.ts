import type { ReactiveElement } from 'lit';
import { countDice, fromFaces, isNumeric, notOnDie, readNumber } from '../../core/engine/typed.js';
import { facesOf, range, type Roll } from '../../core/model/dice.js';
import type { InputName, InputSpec, InputValue } from '../../core/model/inputs.js';

/** Where the reader is taken after an answer: to the next question, with its pad open if he is using one. */
export type Lead = 'focus' | 'pad';

/** What takes the numbers that a reader enters. */
export interface NumberTaker {
  specOf(name: InputName): InputSpec;
  respond(name: InputName, value: InputValue | undefined, lead?: Lead): void;
  blank(name: InputName): void;
  /** What has been entered for a play that is not finished yet. */
  entered?(name: InputName): InputValue | undefined;
}

/** The pad that is open. Dice that are thrown together are entered a face at a time. */
export interface OpenPad {
  name: InputName;
  spec: InputSpec;
  faces: (number | undefined)[];
  /** Which of the faces is being asked for. */
  index: number;
}

/** Takes a die or a rating from a pad of its values, or from the keyboard. Nothing typed counts until it is entered. */
export class Pad {
  current?: OpenPad;
  typing?: { name: InputName; text: string };
  /** Why what was typed last was not accepted. */
  problem?: string;

  #host: ReactiveElement;
  #taker: NumberTaker;

  constructor(host: ReactiveElement, taker: NumberTaker) {
    this.#host = host;
    this.#taker = taker;
  }

  /** A blank pair is taken in order, whichever die was tapped. A later die of a pair that is in can be corrected alone. */
  open(name: InputName, tapped = 0): void {
    const spec = this.#taker.specOf(name);
    const count = countDice(spec.dice);
    const entered = this.#taker.entered?.(name);
    const lying = spec.dice && entered !== undefined ? facesOf(spec.dice, entered as Roll) : [];
    const kept =
      this.current?.name === name ? this.current.faces : lying.slice(0, lying.length === count ? tapped : 0);
    const faces = range(0, count - 1).map((index) => kept[index]);
    const firstBlank = faces.indexOf(undefined);
    this.close();
    if (isNumeric(spec)) this.current = { name, spec, faces, index: Math.min(tapped, firstBlank) };
  }

  close(): void {
    this.current = this.typing = this.problem = undefined;
    this.#host.requestUpdate();
  }

  refuse(problem: string): void {
    this.close();
    this.problem = problem;
  }

  /** Takes a whole value, or with none clears it. */
  pick(name: InputName, value?: InputValue): void {
    this.close();
    this.#taker.respond(name, value, value === undefined ? undefined : 'pad');
  }

  pickFace(face: number): void {
    if (!this.current) return;
    const { name, spec, index } = this.current;
    const faces = this.current.faces.with(index, face);
    if (faces.every((each) => each !== undefined)) return this.pick(name, fromFaces(spec, faces));
    this.#taker.blank(name);
    this.current = { name, spec, faces, index: faces.indexOf(undefined) };
    this.#host.requestUpdate();
  }

  type(name: InputName, text: string): void {
    if (!this.typing) this.#taker.blank(name);
    this.close();
    this.typing = { name, text };
  }

  /** Enters what has been typed, and says whether there was any. */
  commit(lead?: Lead): boolean {
    if (!this.typing) return false;
    const { name, text } = this.typing;
    const spec = this.#taker.specOf(name);
    const value = readNumber(spec, text);
    this.close();
    if (value === undefined && text.trim()) this.refuse(notOnDie(spec, text.trim()));
    else this.#taker.respond(name, value, lead);
    return true;
  }
}
