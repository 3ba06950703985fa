// node scripts/record-release.js <name> [folder]
// Records how the package built in `folder`, by default this one, behaves. test/released/ holds later builds to it.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { callsFor } from '../test/released/calls.js';
import { offeredBy, openBuild, outputOf, RECORDINGS, withoutCase } from '../test/released/recording.js';
import { scenesFor } from '../test/released/scenes.js';
import { launchChromium } from '../test/support/chromium.js';
import { pageOf } from '../test/support/markup.js';
import { startServer } from '../test/support/server.js';

const [name, given = '.'] = process.argv.slice(2);
if (!name) throw new Error('Name the release: node scripts/record-release.js <name> [folder]');
const file = join(RECORDINGS, `${name}.jsonl`);
if (existsSync(file)) throw new Error(`${file} exists, and a recording is never made again.`);

const folder = resolve(given);
const server = await startServer({ pages: { '/': pageOf('') }, folders: { '/dist/': join(folder, 'dist') } });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(15_000);
  await page.goto(server.origin);
  const build = await openBuild(folder, page);
  const offered = await offeredBy(build);
  const cases = [];
  for (const each of [...callsFor(build.modules, offered), ...scenesFor(build.modules, offered)]) {
    const output = await outputOf(build, each);
    const failed = each.steps && output.at(-1).step?.failed;
    if (failed) throw new Error(`${each.name}: ${failed}`);
    cases.push({ ...each, output });
  }
  const untried = withoutCase({ offered, cases });
  if (untried.length > 0) throw new Error(`Add a case in test/released for ${untried.join(', ')}.`);
  writeFileSync(file, [{ offered }, ...cases].map((line) => `${JSON.stringify(line)}\n`).join(''));
  console.log(`Recorded ${cases.length} cases in ${file}.`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
