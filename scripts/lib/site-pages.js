import { readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const SOURCES = 'demo/src/pages';

/** Writes each page of the site with the parts that it includes. A part's link to the page itself is marked as current. */
export function writePages() {
  for (const name of globSync('*.html', { cwd: SOURCES })) {
    const include = (_, part) =>
      readFileSync(`${SOURCES}/parts/${part}`, 'utf8').replace(`href="${name}"`, '$& aria-current="page"');
    const page = readFileSync(`${SOURCES}/${name}`, 'utf8').replace(/<!-- include (\S+) -->/g, include);
    writeFileSync(`demo/${name}`, page);
  }
}
