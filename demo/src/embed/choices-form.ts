import { BASES } from '../../../src/core/model/bases.js';
import type { Chart } from '../../../src/core/model/chart.js';
import { DICE } from '../../../src/core/model/dice.js';
import type { Ruleset } from '../../../src/core/model/play.js';
import { RULINGS, type RulingName } from '../../../src/core/model/rulings.js';
import { RULING_LINES } from '../../../src/core/text/rulings.js';
import { describeBases } from '../../../src/core/text/situation.js';
import { kebab } from '../../../src/core/text/spelling.js';
import { capitalize } from '../../../src/core/text/words.js';
import { byId } from '../site/dom.js';
import { RULING_TITLES } from '../site/rulings.js';
import { COLOR_NAMES } from './colors.js';
import { fieldOf, offer, offerFor } from './form.js';
import { chartsOf, type Tag } from './widgets.js';

function rulingFieldset(name: RulingName): HTMLFieldSetElement {
  const fieldset = document.createElement('fieldset');
  fieldset.dataset.ruling = name;
  fieldset.append(Object.assign(document.createElement('legend'), { textContent: RULING_TITLES[name] }));
  for (const [index, [value, text]] of Object.entries(RULING_LINES[name]).entries()) {
    const radio = { type: 'radio', name: kebab(name), value: index ? value : '', defaultChecked: !index };
    const label = Object.assign(document.createElement('label'), { className: 'tick' });
    label.append(Object.assign(document.createElement('input'), radio), text);
    fieldset.append(label);
  }
  return fieldset;
}

/** Adds the choices that come from the rules. */
export function fillChoices(form: HTMLFormElement): void {
  byId('bases').append(...BASES.map((bases) => new Option(capitalize(describeBases(bases)), bases)));
  for (const select of form.querySelectorAll('select[name=dice]')) {
    select.append(...DICE.map((dice) => new Option(dice, dice)));
  }
  byId<HTMLSelectElement>('roller-dice').value = '2d6';
  // The dice chart takes weights, and has its own field in the page.
  const switchable = (Object.keys(RULINGS) as RulingName[]).filter((name) => name !== 'diceChart');
  byId('rulings').append(...switchable.map(rulingFieldset));
}

function offerCharts(charts: Chart[]): void {
  const select = byId<HTMLSelectElement>('chart');
  const ids = charts.map(({ id }) => id).join();
  if (select.dataset.ids !== ids) {
    select.dataset.ids = ids;
    select.replaceChildren(select.options[0]!, ...charts.map(({ title, id }) => new Option(title, id)));
    select.value = '';
  }
  offer(select.closest('fieldset')!, charts.length > 1);
}

/** Shows only the questions that bear on the chosen element. */
export function showRelevantChoices(form: HTMLFormElement): void {
  const tag = fieldOf(form, 'element').value as Tag;
  offerFor(form, 'element', tag);
  const ruleset = tag === 'out-chart' ? 'payoff' : (fieldOf(form, 'ruleset').value as Ruleset);
  const charts = chartsOf(tag, ruleset);
  offerCharts(tag === 'baseball-game' ? [] : charts);

  const only = fieldOf(form, 'chart').value;
  const rulings: string[] = charts.flatMap(({ id, rulings = [] }) => (!only || only === id ? rulings : []));
  if (tag === 'house-chart') rulings.push('diceChart');
  for (const fieldset of form.querySelectorAll<HTMLFieldSetElement>('[data-ruling]')) {
    offer(fieldset, rulings.includes(fieldset.dataset.ruling!));
  }
  byId('rulings').hidden = !rulings.length;
}

/** The fields that were filled in. A colour left as it was follows the page. */
export function readChoices(form: HTMLFormElement): URLSearchParams {
  const fields = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (value) fields.set(name, `${value}`);
  for (const name of COLOR_NAMES) fields.delete(name, fieldOf(form, name).defaultValue);
  return fields;
}

export function resetColors(form: HTMLFormElement): void {
  for (const name of COLOR_NAMES) fieldOf(form, name).value = fieldOf(form, name).defaultValue;
}
