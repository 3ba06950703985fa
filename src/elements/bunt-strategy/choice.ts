import type { ReactiveElement } from 'lit';
import { isSameJson } from '../../core/model/values.js';

/** A value that the page sets and the reader may change. His choice holds until the page sets another. */
export class Choice<Value> {
  value?: Value;
  isChosen = false;

  #host: ReactiveElement;
  #given?: Value;
  #subject?: unknown;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** Takes the page's value, and gives the one in force. A new `subject` ends the reader's choice too. */
  follow(given: Value, subject: unknown): Value | undefined {
    if (subject !== this.#subject || !isSameJson(given, this.#given)) {
      this.#given = given;
      this.#subject = subject;
      this.value = given;
      this.isChosen = false;
    }
    return this.value;
  }

  choose(value: Value): void {
    this.value = value;
    this.isChosen = true;
    this.#host.requestUpdate();
  }
}
