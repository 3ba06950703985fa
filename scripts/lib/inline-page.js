import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'node-html-parser';

const isLocal = (address) => !/^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);

/** The page's HTML with its local scripts and style sheets written into it. */
export function inlinePage(file) {
  const read = (address) => readFileSync(join(dirname(file), address.replace(/[?#].*/, '')), 'utf8');
  const page = parse(readFileSync(file, 'utf8'));

  for (const link of page.querySelectorAll('link[rel=stylesheet]')) {
    const { href, media } = link.attributes;
    if (isLocal(href)) link.replaceWith(`<style${media ? ` media="${media}"` : ''}>${read(href)}</style>`);
  }
  for (const script of page.querySelectorAll('script[src]')) {
    const { src } = script.attributes;
    if (!isLocal(src)) continue;
    script.removeAttribute('src');
    script.textContent = read(src).replace(/<\/(?=script)/gi, '<\\/');
    // An inline script ignores `defer`, so it has to come after the markup it waited for.
    if (script.hasAttribute('defer')) page.querySelector('body').appendChild(script.removeAttribute('defer'));
  }
  // Elements in a template are not searched.
  return page
    .toString()
    .replace(/(?<= recap-script=")[\w/.-]+/, (src) => `data:text/javascript;base64,${btoa(read(src))}`);
}
