// node --import=tsx scripts/manifest.js [--check]
// Writes custom-elements.json and docs/api.md from the source. With --check it fails if either is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatMarkdown } from './lib/markdown.js';
import { root } from './lib/run.js';
import { analyze, sources } from './manifest/analyze.js';
import { elementReference } from './manifest/element-reference.js';
import { exportReference } from './manifest/export-reference.js';
import { findGaps } from './manifest/gaps.js';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const manifest = analyze();
const elements = manifest.modules.flatMap(({ declarations }) => declarations);
const problems = findGaps(elements, sources.map(({ text }) => text).join('\n'));

const sections = [...elementReference(elements), ...exportReference()].filter(Boolean).join('\n\n');
const linkTo = ([, heading]) => `[${heading}](#${heading.toLowerCase().replaceAll(' ', '-')})`;
const reference = [
  '# API reference',
  '`npm run manifest` generates this page and `custom-elements.json` from the comments in `src/`.',
  [...sections.matchAll(/^## (.*)/gm)].map(linkTo).join(' · '),
  sections,
];
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/api.md': await formatMarkdown(reference.join('\n\n'), 'docs/api.md'),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(root, name);
  if (!check) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    problems.push(`${name} is stale: run \`npm run manifest\`.`);
  }
}

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
}
