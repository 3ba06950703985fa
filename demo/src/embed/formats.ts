import { invalid, type Invalid } from '../../../src/core/model/invalid.js';
import { frameAddress, isOnThisComputer } from './address.js';
import { elementHtml } from './element.js';
import { heightThrough, type Fit } from './frame-height.js';
import { blockTag, openTag, type Attributes } from './html.js';
import { markdown } from './markdown.js';
import { plainHtmlLines } from './plain-html.js';
import type { Settings } from './settings.js';
import { sheetOf } from './sheet.js';
import { TITLES } from './widgets.js';

export interface Order {
  settings: Settings;
  /** What the settings were read from. */
  fields: URLSearchParams;
  /** The folder of a copy of this site. */
  site?: URL;
  /** A copy of smallball.js, when it is not the site's. */
  script?: URL;
  /** The text of smallball.js. */
  source: string;
  /** An iframe's height: fixed, in pixels, or what it needs at each width, widest first. */
  height: number | Fit[];
}

export interface Output {
  code: string;
  /** Why readers may not get all of it. */
  warning?: string;
}

const TOO_LONG = 'This chart is too long for a link';
const ONLY_HERE = 'which your readers cannot reach';

function linkOf({ site, fields }: Order): { href?: string; warning?: string } {
  // A path on the author's disk is of no use to a reader, and none of his business.
  if (!site || site.protocol === 'file:') return {};
  const href = frameAddress(site, fields);
  if (!href) return { warning: `${TOO_LONG}, so the plain table has none under it.` };
  const warning = `The link under the plain table leads to this computer, ${ONLY_HERE}. Change or empty the site’s address.`;
  return isOnThisComputer(site) ? { href, warning } : { href };
}

function linked(order: Order, write: (settings: Settings, href?: string) => string): Output {
  const { href, warning } = linkOf(order);
  return { code: write(order.settings, href), warning };
}

function snippet(order: Order): Output | Invalid {
  const script = order.script ?? (order.site && new URL('build/smallball.js', order.site));
  if (!script) return invalid('script', 'Give the address of smallball.js, or choose “All in one”.');
  const { code, warning } = linked(order, elementHtml);
  return {
    code: [
      openTag('link', { rel: 'stylesheet', href: new URL('smallball.css', script).href }),
      `${openTag('script', { src: script.href, defer: true })}</script>`,
      code,
    ].join('\n'),
    warning: isOnThisComputer(script)
      ? `The script is on this computer, ${ONLY_HERE}. Upload it and give its address, or choose “All in one”.`
      : warning,
  };
}

function frameHtml(attributes: Attributes, height: Order['height']): string {
  const frame = (pixels: number, style: string) =>
    `${openTag('iframe', { ...attributes, height: pixels, style })}</iframe>`;
  if (typeof height === 'number') return frame(height, 'border: 0');
  // The height attribute is left for a host that strips styles.
  const fitted = frame(height[0]!.height, `border: 0; height: ${heightThrough(height)}`);
  return blockTag('div', [fitted], { style: 'container-type: inline-size; width: 100%' }).join('\n');
}

function iframe({ settings, site, fields, height }: Order): Output | Invalid {
  if (!site) return invalid('site', 'An iframe needs the address of a copy of this site.');
  const src = frameAddress(site, fields);
  if (!src) return invalid('format', `${TOO_LONG} or an iframe: choose another way to embed it.`);
  const title = settings.house?.name ?? TITLES[settings.tag];
  return {
    code: frameHtml({ src, title, width: '100%', loading: 'lazy', allow: 'clipboard-write' }, height),
    warning: isOnThisComputer(site)
      ? `The frame is on this computer, ${ONLY_HERE}. Upload this site’s folder and give its address.`
      : undefined,
  };
}

export const FORMATS = {
  // The blank line starts a new block in Markdown, which then leaves the script alone.
  inline: (order) =>
    linked(order, (...args) => `${elementHtml(...args)}\n\n<script>${order.source}</script>`),
  snippet,
  iframe,
  html: (order) => linked(order, (...args) => plainHtmlLines(sheetOf(...args)).join('\n')),
  markdown: (order) => linked(order, (...args) => markdown(sheetOf(...args))),
} satisfies Record<string, (order: Order) => Output | Invalid>;

export type Format = keyof typeof FORMATS;
