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
    offer(fieldset, fieldset.dataset[key]?.split(' ').includes(value) ?? false);
  }
}

export const fieldOf = (form: HTMLFormElement, name: string): HTMLInputElement =>
  form.elements.namedItem(name) as HTMLInputElement;

/** What each field holds, by its id or else its name. A box that is not ticked holds ''. */
export type Values = Record<string, string>;

const fieldsIn = (scope: Element) =>
  scope.querySelectorAll<HTMLInputElement>('input:not([type=file]), select, textarea:not([readonly])');
const isTickable = ({ type }: HTMLInputElement) => type === 'radio' || type === 'checkbox';

/** Unlike a form's data, this includes the fields that are hidden for now. */
export function readValues(scope: Element): Values {
  const values: Values = {};
  for (const field of fieldsIn(scope)) {
    const key = field.id || field.name;
    if (isTickable(field) && !field.checked) values[key] ??= '';
    else values[key] = field.value;
  }
  return values;
}

export function writeValues(scope: Element, values: Values): void {
  for (const field of fieldsIn(scope)) {
    const value = values[field.id || field.name];
    if (value === undefined) continue;
    if (isTickable(field)) field.checked = field.value === value;
    else field.value = value;
  }
}
