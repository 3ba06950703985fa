import { aTimeout, nextFrame } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

const words = (node: HTMLElement) => node.innerText.replace(/\s+/g, ' ').trim();
const nameOf = (control: HTMLElement) => control.getAttribute('aria-label') ?? words(control);

/** Elements render in microtasks, so all have finished by the next task. */
export const rendered = (): Promise<void> => aTimeout(0);

export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await sendKeys({ press: key });
  await rendered();
}

export async function type(text: string): Promise<void> {
  await sendKeys({ type: text });
  await rendered();
}

/** Clicks with the real mouse, so that a control which is covered or out of reach fails. */
export async function clickOn(target: Element): Promise<void> {
  // Firefox scrolls to a field's caret on the next frame, which would undo our own scrolling.
  await nextFrame();
  await rendered();
  target.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [Math.round(x + width / 2), Math.round(y + height / 2)] });
  await rendered();
}

/** An element as its user meets it: only what is visible, found by part, role or name. */
export class View<Host extends HTMLElement = HTMLElement & { error: string | null }> {
  constructor(readonly element: Host) {}

  all<Found extends HTMLElement = HTMLElement>(selector: string): Found[] {
    return [...this.element.shadowRoot!.querySelectorAll<Found>(selector)].filter((node) =>
      node.checkVisibility(),
    );
  }

  get<Found extends HTMLElement = HTMLElement>(selector: string): Found {
    return this.all<Found>(selector)[0] ?? this.#missing(selector);
  }

  part(name: string): HTMLElement {
    return this.get(`[part~=${name}]`);
  }

  has(part: string): boolean {
    return this.all(`[part~=${part}]`).length > 0;
  }

  text(part: string): string {
    return words(this.part(part));
  }

  texts(selector: string): string[] {
    return this.all(selector).map(words);
  }

  /** The names of the buttons, in the whole element or inside a selector. */
  buttons(within = ''): string[] {
    return this.all(`${within} button`).map(nameOf);
  }

  pressed(within: string): string[] {
    return this.all(`${within} [aria-pressed=true]`).map(nameOf);
  }

  button(name: string, within = ''): HTMLButtonElement {
    const candidates = this.all<HTMLButtonElement>(`${within} button, ${within} summary`);
    return candidates.find((button) => nameOf(button) === name) ?? this.#missing(`"${name}"`);
  }

  input(name: string): HTMLInputElement {
    return this.get(`input[name=${name}]`);
  }

  /** The inputs on show, other than checkboxes. */
  get questions(): string[] {
    return this.all('[data-name]').map((group) => group.dataset.name!);
  }

  get result(): string {
    return this.text('result');
  }

  get situation(): string {
    return this.text('situation');
  }

  /** The name of the control that has the focus, if it is in this element. */
  get focused(): string | undefined {
    const control = this.element.shadowRoot!.activeElement as HTMLElement | null;
    return control?.matches('button,input,summary') ? nameOf(control) : control?.part.value;
  }

  get rows(): string[] {
    return this.texts('[part~=table] tbody th');
  }

  get markedRows(): string[] {
    return this.texts('[part~=table] [aria-current=true] th');
  }

  /** The headings that stand out from the table's first. */
  get markedColumns(): string[] {
    const [corner, ...headings] = this.all('[part~=table] thead th');
    const shade = (cell: Element) => getComputedStyle(cell).backgroundColor;
    return headings.filter((cell) => shade(cell) !== shade(corner!)).map(words);
  }

  get chances(): string[] {
    return this.texts('[part~=chance]');
  }

  /** The cells of the first table row with this label. */
  cells(label: string): string[] {
    const heading = this.all('tbody th').find((cell) => words(cell) === label) ?? this.#missing(label);
    return [...heading.parentElement!.querySelectorAll('td')].map(words);
  }

  async click(...names: string[]): Promise<void> {
    for (const name of names) await clickOn(this.button(name));
  }

  choose(question: string, answer: string): Promise<void> {
    return clickOn(this.button(answer, `[data-name=${question}]`));
  }

  preview(row: string): Promise<void> {
    return clickOn(this.button(row, '[part~=table]'));
  }

  toggle(label: string): Promise<void> {
    return clickOn(this.all('label').find((node) => words(node) === label) ?? this.#missing(label));
  }

  /** Types over a field's value, and leaves the cursor in it. */
  async fill(name: string, value: string | number): Promise<void> {
    await clickOn(this.input(name));
    this.input(name).select();
    await (value === '' ? press('Backspace') : type(`${value}`));
  }

  /** Types each value in turn, with Enter after it. */
  async enter(values: Record<string, string | number>): Promise<void> {
    for (const [name, value] of Object.entries(values)) {
      await this.fill(name, value);
      await press('Enter');
    }
  }

  async set(attribute: string, value: string | null): Promise<void> {
    if (value === null) this.element.removeAttribute(attribute);
    else this.element.setAttribute(attribute, value);
    await rendered();
  }

  async tabTo(name: string): Promise<void> {
    for (let presses = 0; presses < 40; presses++) {
      if (this.focused === name) return;
      await press('Tab');
    }
    this.#missing(`"${name}" within reach of Tab`);
  }

  #missing(what: string): never {
    const shown = [...this.element.shadowRoot!.querySelectorAll<HTMLElement>(':host > *')].map(words);
    throw new Error(`<${this.element.localName}> shows no ${what}. It shows: ${shown.join(' ')}`);
  }
}
