import { render } from 'lit';
import type { BaseballGame } from 'smallball';
import type { Play, Ruleset, Rulings } from 'smallball/core';
import { choices } from 'smallball/sheet';
import { defaultOf, linkedGame, queryFor, readAddress, type Address } from './reference/address.js';
import { contents } from './reference/contents.js';
import { readHitAndRun, readWeights, recall, type Owned } from './reference/owned.js';
import { startOwnerForm } from './reference/owner-form.js';
import { switches } from './reference/switches.js';
import { printedSheet } from './sheet/sheet.js';
import { chartsOf, closeLinkedPlay, GAME_NAMES, linkedPlay, playOf, sheetFor, tagOf } from './site/charts.js';
import { byId, createElement } from './site/dom.js';

const game = byId<BaseballGame>('game');
const { problems, ...address } = readAddress();
const settings: Address & Owned = {
  ...address,
  weights: address.weights ?? recall('weights'),
  hitAndRun: recall('hitAndRun'),
};
let charts: Play['chart'][] = [];

/** Defaults are spelt out, so that they too replace a linked play's rulings when it is tried again. */
function rulingsInForce(): Partial<Rulings> {
  const readings = choices.rulings.map((ruling) => [
    ruling.name,
    settings.readings[ruling.name] ?? defaultOf(ruling),
  ]);
  return { ...Object.fromEntries(readings), diceChart: readWeights(settings.weights).value ?? 'even' };
}

function chartElement(chart: Play['chart']): HTMLElement {
  const element = createElement(tagOf(chart), { id: playOf(sheetFor(chart).id) });
  return Object.assign(element, typeof chart === 'string' ? { chart } : { source: chart });
}

function showCharts(): void {
  const own = readHitAndRun(settings.hitAndRun).value;
  charts = chartsOf(settings.ruleset).map(({ id }) => (id === own?.replaces ? own : id));
  byId('charts').replaceChildren(...charts.map(chartElement));
}

const showContents = () => render(contents(charts, game.state), byId('contents'));

/** A linked play is drawn on its chart's own diamond, so the page's steps aside. */
function showOneDiamond(): void {
  const isLinked = linkedPlay() !== undefined;
  byId('diamond').hidden = isLinked;
  byId('close-link').hidden = !isLinked;
}

function showSettings(): void {
  const { ruleset, readings } = settings;
  const title = `${GAME_NAMES[ruleset]} charts`;
  document.title = `${title}: smallball`;
  byId('title').textContent = title;
  for (const { value } of choices.games) {
    const link = byId<HTMLAnchorElement>(`choose-${value}`);
    link.href = queryFor({ ...settings, ruleset: value });
    if (value === ruleset) link.setAttribute('aria-current', 'page');
    else link.removeAttribute('aria-current');
  }
  const used = new Set(chartsOf(ruleset).flatMap(({ rulings }) => rulings));
  const switched = choices.rulings.filter(({ name }) => used.has(name) && name !== 'diceChart');
  const choose = (name: string, reading: string) => change({ readings: { ...readings, [name]: reading } });
  render(switches(switched, readings, choose), byId('switches'));
  byId('owned').hidden = !used.has('diceChart');

  const rulings = rulingsInForce();
  render(printedSheet(GAME_NAMES[ruleset], charts, rulings), byId('sheet'));
  Object.assign(game, { ruleset, rulings });
  showContents();
}

function change(changed: Partial<typeof settings>): void {
  Object.assign(settings, changed);
  history.replaceState(null, '', queryFor(settings) + location.hash);
  if ('ruleset' in changed || 'hitAndRun' in changed) showCharts();
  showSettings();
}

function chooseGame(event: MouseEvent, ruleset: Ruleset): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (ruleset === settings.ruleset) return;
  closeLinkedPlay();
  change({ ruleset });
}

byId('address-problems').textContent = problems.join(' ');
byId('print').addEventListener('click', () => print());
byId('close-link').addEventListener('click', closeLinkedPlay);
for (const { value } of choices.games)
  byId(`choose-${value}`).addEventListener('click', (event) => chooseGame(event, value));
startOwnerForm(settings, change);
game.addEventListener('smallball-change', showContents);
// A chart's own button takes a link out of the address without an event.
game.addEventListener('click', showOneDiamond);
addEventListener('hashchange', () => {
  const ruleset = linkedGame();
  if (ruleset && ruleset !== settings.ruleset) change({ ruleset });
  showOneDiamond();
});

showCharts();
showSettings();
showOneDiamond();
// The charts have no height until they have drawn, so the browser's own jump to an anchor falls short.
requestAnimationFrame(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
