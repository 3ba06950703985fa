import { RULESETS, type Ruleset } from '../../src/core/model/play.js';
import type { BaseballGame } from '../../src/index.js';
import { byId } from './site/dom.js';

const KEY = 'smallball-table';

const asRuleset = (text: string | null) => RULESETS.find((ruleset) => ruleset === text);

/** The address's game, or else the one played last, so that a bookmark or the offline file reopens it. */
function chooseRuleset(): Ruleset {
  const asked = asRuleset(new URLSearchParams(location.search).get('ruleset'));
  try {
    if (asked) localStorage.setItem(KEY, asked);
    return asRuleset(localStorage.getItem(KEY)) ?? 'payoff';
  } catch {
    // The game says for itself that storage is blocked.
    return asked ?? 'payoff';
  }
}

/** The game comes from a template so that it never runs under the other ruleset or key. */
function layTable(ruleset: Ruleset): BaseballGame {
  const template = byId<HTMLTemplateElement>('table');
  const game = template.content.querySelector('baseball-game')!;
  game.setAttribute('ruleset', ruleset);
  game.setAttribute('storage-key', `${KEY}-${ruleset}`);
  template.replaceWith(template.content);
  byId(`choose-${ruleset}`).setAttribute('aria-current', 'true');
  return game;
}

const chosen = chooseRuleset();
const game = layTable(chosen);

/** An opened file brings its own ruleset, which need not be the chosen one. */
function followRuleset(): void {
  const { ruleset } = game.state;
  byId('visiting').hidden = ruleset === chosen;
  for (const help of document.querySelectorAll<HTMLElement>('[data-ruleset]'))
    help.hidden = help.dataset.ruleset !== ruleset;
}

followRuleset();
game.addEventListener('smallball-change', followRuleset);

/** Moves a save that cannot be read, with its pages, to other keys, and saves the game on screen in its place. */
function setSaveAside(): void {
  const key = game.storageKey!;
  const onScreen = game.toJSON();
  const stamp = Date.now();
  for (const name of Object.keys(localStorage).filter((name) => name.split('/')[0] === key)) {
    localStorage.setItem(`unreadable-${stamp}-${name}`, localStorage.getItem(name)!);
    localStorage.removeItem(name);
  }
  game.load(onScreen);
  offerSettingAside(false);
}

function offerSettingAside(isUnreadable: boolean): void {
  byId('unreadable').hidden = !isUnreadable;
}

byId('set-aside').addEventListener('click', setSaveAside);
game.addEventListener('smallball-error', ({ detail }) =>
  offerSettingAside(detail.code === 'unreadable-save'),
);

/** Entering a play may have scrolled the score and the diamond away, and the next play starts there. */
function returnToField(): void {
  if (game.getBoundingClientRect().top < 0) game.scrollIntoView();
}

/** The charts have no boxes of their own here, so one that opens a link cannot scroll to itself. */
function showLinkedPlay(): void {
  if (location.hash) byId('charts').scrollIntoView();
}

game.addEventListener('smallball-play', () => requestAnimationFrame(returnToField));
addEventListener('hashchange', showLinkedPlay);
addEventListener('load', showLinkedPlay);

// The offline file has this script inline, and none of the site's other pages beside it.
if (!document.currentScript?.hasAttribute('src')) {
  for (const element of document.querySelectorAll('[data-site-only]')) element.remove();
}
