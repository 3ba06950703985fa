import type { Invalid } from 'smallball/core';
import { htmlLines, markdownOf } from 'smallball/sheet';
import { isOnThisComputer } from '../site/addresses.js';
import { asDataAddress } from '../site/scripts.js';
import { frameAddress } from './address.js';
import { elementHtml } from './element.js';
import { keptFromExcerpts } from './excerpt.js';
import { heightForPosts, heightThrough, type Fit } from './frame-height.js';
import { blockTag, openTag, type Attributes } from './html.js';
import { scriptNameOf, type OwnCopy } from './own-copy.js';
import { printoutOf } from './printout.js';
import { invalid, pending } from '../site/problem.js';
import type { Settings } from './settings.js';
import { shortcode } from './shortcode.js';
import { scriptOf, TITLES } from './tags.js';

export interface Order {
  settings: Settings;
  /** What the settings were read from. */
  fields: URLSearchParams;
  /** The folder of a copy of this site. */
  site?: URL;
  /** The snippet's files, when they are not the site's. */
  ownCopy?: OwnCopy;
  /** The text of the element's script. */
  source?: string;
  /** An iframe's height: fixed, in pixels, or what it needs at each width, narrowest first. */
  height?: number | Fit[];
}

export interface Output {
  code: string;
  /** Why readers may not get all of it. */
  warning?: string;
}

const TOO_LONG = 'This chart is too long for a link';
const ONLY_HERE = 'which your readers cannot reach';

function linkOf({ settings, site, fields }: Order): { href?: string; warning?: string } {
  // A path on the author's disk is of no use to a reader, and none of his business.
  if (!site || site.protocol === 'file:') return {};
  const href = frameAddress(site, fields, settings.house ?? settings.book);
  if (!href) return { warning: `${TOO_LONG}, so the plain table has none under it.` };
  const warning = `The link under the plain table leads to this computer, ${ONLY_HERE}. Change or empty the site’s address.`;
  return isOnThisComputer(site) ? { href, warning } : { href };
}

function linked(order: Order, write: (settings: Settings, href?: string) => string): Output {
  const { href, warning } = linkOf(order);
  return { code: write(order.settings, href), warning };
}

function inline(order: Order): Output | Invalid {
  if (!order.source) return pending('Loading the script…');
  const script = openTag('script', { src: asDataAddress(order.source) });
  return linked(
    order,
    (...args) => `${keptFromExcerpts(elementHtml(...args))}\n<div>${script}</script></div>`,
  );
}

function warnOf(what: string, address: URL, cure: string): string | undefined {
  if (isOnThisComputer(address)) return `The ${what} is on this computer, ${ONLY_HERE}. ${cure}`;
  if (address.protocol === 'http:') return `A blog on https:// will not load a ${what} from http://.`;
}

function snippet(order: Order): Output | Invalid {
  const { tag } = order.settings;
  const { site, ownCopy } = order;
  const files =
    ownCopy ??
    (site && {
      script: new URL(`build/${scriptOf(tag)}`, site),
      styles: new URL('build/smallball.css', site),
    });
  if (!files) return invalid('script', `Give the address of ${scriptNameOf(tag)}, or choose “All in one”.`);
  const { script } = files;
  const { code, warning } = linked(order, elementHtml);
  const styles = openTag('link', { rel: 'stylesheet', href: files.styles.href });
  return {
    code: `<div>${styles}${openTag('script', { src: script.href, defer: true })}</script></div>\n${code}`,
    warning: warnOf('script', script, 'Upload it and give its address, or choose “All in one”.') ?? warning,
  };
}

/** A browser shows nothing of what is inside a frame's tags, and a host that strips them leaves it. */
function frameLines(attributes: Attributes, inside: string[], height: number | Fit[]): string[] {
  const frame = (pixels: number, style: string) =>
    blockTag('iframe', inside, { ...attributes, height: pixels, style: `display: block; border: 0${style}` });
  if (typeof height === 'number') return blockTag('div', frame(height, ''));
  // The height attribute is left for a host that strips styles.
  const fitted = frame(heightForPosts(height), `; height: ${heightThrough(height)}`);
  return blockTag('div', fitted, { style: 'container-type: inline-size; width: 100%' });
}

function iframe({ settings, site, fields, height }: Order): Output | Invalid {
  if (!site) return invalid('site', 'An iframe needs the address of a copy of this site.');
  const src = frameAddress(site, fields, settings.house ?? settings.book);
  if (!src) return invalid('format', `${TOO_LONG} or an iframe: choose another way to embed it.`);
  if (!height) return pending('Measuring the chart…');
  const title = (settings.house ?? settings.book)?.name ?? TITLES[settings.tag];
  const attributes = { src, title, width: '100%', loading: 'lazy', allow: 'clipboard-write' };
  return {
    code: [
      ...frameLines(attributes, htmlLines(printoutOf(settings)), height),
      ...htmlLines({ tables: [], links: [{ text: 'Open it on a page of its own', href: src }] }),
    ].join('\n'),
    warning: warnOf('frame', site, 'Upload this site’s folder and give its address.'),
  };
}

export const styledHtml = (settings: Settings, href?: string): string =>
  htmlLines(printoutOf(settings, href), { isStyled: true }).join('\n');

export const FORMATS = {
  inline,
  shortcode: ({ settings }) => ({ code: shortcode(settings) }),
  snippet,
  iframe,
  html: (order) => linked(order, styledHtml),
  markdown: (order) => linked(order, (...args) => markdownOf(printoutOf(...args))),
} satisfies Record<string, (order: Order) => Output | Invalid>;

export type Format = keyof typeof FORMATS;
