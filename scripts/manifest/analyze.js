import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { globSync } from 'tinyglobby';
import { root } from '../lib/run.js';
import { presetAttributes } from './presets.js';
import { publicElements } from './public-elements.js';

export const sources = globSync(['src/elements/**/*.ts', '!**/*.test.ts', '!**/testing/**'], {
  cwd: root,
})
  .sort()
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

export const analyze = () =>
  create({
    modules: sources.map(({ path, text }) => ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true)),
    plugins: [...litPlugin(), publicElements, presetAttributes],
  });
