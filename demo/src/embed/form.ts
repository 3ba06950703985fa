/** A live region reads out every write, so the same words are not written again. */
export function say(region: HTMLElement, text = ''): void {
  if (region.textContent !== text) region.textContent = text;
}

/** A hidden fieldset is disabled too, which keeps its fields out of the form's data. */
export function offer(fieldset: HTMLFieldSetElement, isOffered: boolean): void {
  fieldset.hidden = fieldset.disabled = !isOffered;
}

/** Shows the fieldsets whose `data-<key>` lists the value, and hides the others that have one. */
export function offerFor(form: HTMLFormElement, key: string, value: string): void {
  for (const fieldset of form.querySelectorAll<HTMLFieldSetElement>(`fieldset[data-${key}]`)) {
    offer(fieldset, fieldset.dataset[key]!.split(' ').includes(value));
  }
}

export const fieldOf = (form: HTMLFormElement, name: string): HTMLInputElement =>
  form.elements.namedItem(name) as HTMLInputElement;
