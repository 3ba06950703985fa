import { choices, type Choices, type Sheet } from 'smallball/sheet';
import { byId } from '../site/dom.js';
import { COLOR_NAMES } from './colors.js';
import { fieldOf, offer, offerFor } from './form.js';
import { partsOf } from './tags.js';
import { chartsOf } from './widgets.js';

function rulingFieldset({ name, attribute, title, readings }: Choices['rulings'][number]): HTMLElement {
  const fieldset = document.createElement('fieldset');
  fieldset.dataset.ruling = name;
  fieldset.append(Object.assign(document.createElement('legend'), { textContent: title }));
  for (const [index, reading] of readings.entries()) {
    const isDefault = index === 0;
    const value = isDefault ? '' : reading.value;
    const radio = { type: 'radio', name: attribute, value, defaultChecked: isDefault };
    const label = Object.assign(document.createElement('label'), { className: 'tick' });
    label.append(Object.assign(document.createElement('input'), radio), reading.label);
    fieldset.append(label);
  }
  return fieldset;
}

/** Adds the choices that come from the rules. */
export function fillChoices(form: HTMLFormElement): void {
  byId('bases').append(...choices.bases.map(({ label, value }) => new Option(label, value)));
  byId('roller-dice').append(...choices.dice.map((dice) => new Option(dice, dice, false, dice === '2d6')));
  // The dice chart takes weights, and has its own field in the page.
  byId('rulings').append(...choices.rulings.filter(({ name }) => name !== 'diceChart').map(rulingFieldset));
  // Games in different posts of one blog share its storage.
  fieldOf(form, 'game-id').value = Date.now().toString(36);
}

function offerCharts(sheets: Sheet[], canShowAll: boolean): void {
  const select = byId<HTMLSelectElement>('chart');
  const ids = [canShowAll, ...sheets.map(({ id }) => id)].join();
  if (select.dataset.ids !== ids) {
    select.dataset.ids = ids;
    const options = sheets.map(({ title, id }) => new Option(title, id));
    select.replaceChildren(...(canShowAll ? [new Option('All of them', '')] : []), ...options);
  }
  offer(byId('chart-choice'), sheets.length > 1);
}

/** Shows only the questions that bear on the chosen element. */
export function showRelevantChoices(form: HTMLFormElement): void {
  const tag = fieldOf(form, 'element').value;
  offerFor(form, 'element', tag);
  const isClassic = tag !== 'out-chart' && fieldOf(form, 'ruleset').value === 'classic';
  const sheets = chartsOf(tag, isClassic ? 'classic' : 'payoff');
  offerCharts(partsOf(tag).length > 0 || tag === 'rule-book' ? [] : sheets, tag !== 'bunt-strategy');

  const only = fieldOf(form, 'chart').value;
  offer(byId('squeeze-choice'), tag === 'bunt-strategy' && only === 'payoff/squeeze');
  const rulings: string[] = sheets.flatMap(({ id, rulings }) => (!only || only === id ? rulings : []));
  if (tag === 'house-chart') rulings.push('diceChart');
  for (const fieldset of form.querySelectorAll<HTMLFieldSetElement>('[data-ruling]')) {
    offer(fieldset, rulings.includes(fieldset.dataset.ruling ?? ''));
  }
  byId('rulings').hidden = rulings.length === 0;
}

/** The fields that were filled in. A colour left as it was follows the page. */
export function readChoices(form: HTMLFormElement): URLSearchParams {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (value) fields.set(name, `${value}`);
  for (const name of COLOR_NAMES) {
    if (fields.get(name) === fieldOf(form, name).defaultValue) fields.delete(name);
  }
  for (const [name, value] of new URLSearchParams(byId<HTMLInputElement>('ratings').value)) {
    fields.set(name, value);
  }
  return fields;
}

export function resetColors(form: HTMLFormElement): void {
  for (const name of COLOR_NAMES) fieldOf(form, name).value = fieldOf(form, name).defaultValue;
}
