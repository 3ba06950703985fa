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

const reference = [
  '# API reference',
  '`npm run manifest` generates this page and `custom-elements.json` from the comments in `src/`.',
  '[Elements](#elements) · [Shared attributes and properties](#shared-attributes-and-properties) · [Preset attributes](#preset-attributes) · [Shared parts](#shared-parts) · [Events](#events) · [CSS properties](#css-properties) · [Core functions and data](#core-functions-and-data) · [Core types](#core-types) · [Charts as tables](#charts-as-tables) · [Element types](#element-types)',
  ...elementReference(elements),
  ...exportReference(),
];
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/api.md': await formatMarkdown(reference.filter(Boolean).join('\n\n'), 'docs/api.md'),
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
