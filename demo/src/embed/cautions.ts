import { resolve } from 'smallball/core';
import { contrast, type Colors } from './colors.js';
import { openingBases, type Settings } from './settings.js';

// What can be embedded, but is unlikely to be what the author wants.

/** Says why the chart that opens first would not roll. A half inning opens whichever of its charts will. */
export function refusalOf(settings: Settings): string | undefined {
  const { tag, play, sources, outs = 0, inputs, rulings } = settings;
  if (play || tag === 'baseball-game' || tag === 'rule-book') return;
  const results = (tag === 'half-inning' ? sources : sources.slice(0, 1)).map((chart) =>
    resolve({ chart, bases: openingBases(settings), outs, inputs, rulings }),
  );
  const [first] = results;
  if (first?.status === 'refused' && results.every(({ status }) => status === 'refused'))
    return `Readers cannot roll it as it opens. ${first.message}`;
}

const PAGES = { light: '#ffffff', dark: '#16181c' };
/** WCAG's least for bold text and for marks. */
const LEAST_FOR_TEXT = 3;
/** A runner has an outline too. */
const LEAST_FOR_RUNNERS = 1.5;

/** `usual` are the colours that stand for those not chosen. */
export function hiddenBy(colors: Colors, usual: Colors, page: keyof typeof PAGES): string | undefined {
  const isFaint = (color?: string) => color && contrast(color, PAGES[page]) < LEAST_FOR_TEXT;
  const cure = `on a ${page} page: choose a ${page === 'light' ? 'darker' : 'lighter'} one.`;
  if (isFaint(colors.accent)) return `The buttons’ colour makes text and marks hard to see ${cure}`;
  if (isFaint(colors.out)) return `The colour for outs makes text and marks hard to see ${cure}`;
  const { runner, dirt } = { ...usual, ...colors };
  if (runner && dirt && contrast(runner, dirt) < LEAST_FOR_RUNNERS) {
    return 'The runners are hard to see on the dirt: make one of the two lighter or darker.';
  }
}
