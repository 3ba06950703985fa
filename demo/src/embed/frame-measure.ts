import { elementHtml } from './element.js';
import type { Fit } from './frame-height.js';
import type { Settings } from './settings.js';

// A frame cannot grow, so the element is played out of sight to find the most room that it takes.

/** From a sidebar to a wide post. */
const WIDTHS = Array.from({ length: 27 }, (_, index) => 280 + 20 * index);
/** A state that is no taller than the others at these widths is not measured at the rest. */
const TELLING_WIDTHS = [280, 360, 640];
/** Rows that read alike take the same room, so a long table need not be played to its end. */
const MOST_ROWS = 20;

/** A reader's font is not the author's. */
const SPARE = 24;
/** A game's log begins empty. */
const SPARE_IN_GAME = 200;

const breathe = () => new Promise((done) => setTimeout(done));

/** Takes the element through each of its charts, a roll on it and each of its rows. It pauses in each state. */
function* statesOf(element: Element): Generator<void> {
  const buttons = (selector: string) => [
    ...(element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];
  function* pressEach(selector: string, then: () => Iterable<void> = () => []): Generator<void> {
    for (let index = 0; index < Math.min(buttons(selector).length, MOST_ROWS); index++) {
      buttons(selector)[index]?.click();
      yield;
      yield* then();
    }
  }
  function* plays(): Generator<void> {
    yield* pressEach('[part~=roll]');
    yield* pressEach('[part~=row] button');
  }
  yield;
  yield* plays();
  yield* pressEach('[part~=cell] button');
  // The frame folds the table of any other chart that is too tall for it.
  element.setAttribute('compact', '');
  yield* pressEach('[part~=tabs] button', plays);
}

/** Gives up, with nothing, as soon as `isWanted` is false. */
async function measure(markup: string, tag: string, isWanted: () => boolean): Promise<Fit[] | undefined> {
  const ruler = Object.assign(document.createElement('div'), { className: 'ruler', inert: true });
  ruler.innerHTML = markup;
  document.body.append(ruler);
  const heightAt = (width: number) => {
    ruler.style.width = `${width}px`;
    return ruler.offsetHeight;
  };

  const most = new Map<number, number>();
  const isTallerAt = (width: number) => heightAt(width) > (most.get(width) ?? 0);
  const states = statesOf(ruler.querySelector(tag) ?? ruler);
  while (isWanted() && !states.next().done) {
    await breathe();
    if (!TELLING_WIDTHS.some(isTallerAt)) continue;
    for (const width of WIDTHS) most.set(width, Math.max(heightAt(width), most.get(width) ?? 0));
  }
  ruler.remove();
  const spare = tag === 'baseball-game' ? SPARE_IN_GAME : SPARE;
  return isWanted() ? [...most].map(([width, height]) => ({ width, height: height + spare })) : undefined;
}

let latest: { markup: string; fits?: Fit[] } | undefined;

/** What a frame needs, narrowest first. Until that is known it is undefined, and `onReady` is called when it is. */
export function fitsFor(settings: Settings, onReady: () => void): Fit[] | undefined {
  const markup = elementHtml({ ...settings, colors: {}, storageKey: undefined });
  if (markup !== latest?.markup) {
    const job: typeof latest = (latest = { markup });
    void measure(markup, settings.tag, () => latest === job).then((fits) => {
      job.fits = fits;
      if (fits) onReady();
    });
  }
  return latest.fits;
}
