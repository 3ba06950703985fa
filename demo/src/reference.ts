import { render } from 'lit';
import type { ChartInfo, Rulings } from '../../src/core/index.js';
import type { Situation } from '../../src/core/model/bases.js';
import { describeSituation } from '../../src/core/text/situation.js';
import { readAddress, rulingsOf, writeAddress } from './reference/address.js';
import { anchorOf, contents } from './reference/contents.js';
import { switches } from './reference/switches.js';
import { chartsOf, GAME_NAMES, tagOf } from './site/charts.js';
import { byId, createElement } from './site/dom.js';

const { ruleset, rulings, problems } = readAddress();
const charts = chartsOf(ruleset);
const game = byId<HTMLElement & { state: Situation; rulings: Partial<Rulings> }>('game');

const chartElement = ({ id }: ChartInfo) => createElement(tagOf(id), { id: anchorOf(id), chart: id });

function showContents(): void {
  const { bases, outs } = game.state;
  render(contents(charts, { bases, outs }), byId('contents'));
  byId('chances-for').textContent = `Any chances shown are for ${describeSituation(game.state)}.`;
}

function applyRulings(): void {
  game.rulings = { ...rulings };
  render(switches(rulingsOf(ruleset), rulings, switchRuling), byId('switches'));
}

function switchRuling(ruling: Partial<Rulings>): void {
  Object.assign(rulings, ruling);
  writeAddress(ruleset, rulings);
  applyRulings();
}

document.title = `${GAME_NAMES[ruleset]} charts: smallball`;
byId('title').textContent = `${GAME_NAMES[ruleset]} charts`;
byId(`choose-${ruleset}`).ariaCurrent = 'page';
byId('address-problems').textContent = problems.join(' ');
byId('print').addEventListener('click', () => print());

game.setAttribute('ruleset', ruleset);
game.addEventListener('smallball-change', showContents);
applyRulings();
byId('charts').append(...charts.map(chartElement));
showContents();

// The charts have no height until they have drawn, so the browser's own jump to an anchor falls short.
requestAnimationFrame(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
addEventListener('hashchange', () => {
  if (readAddress().ruleset !== ruleset) location.reload();
});
