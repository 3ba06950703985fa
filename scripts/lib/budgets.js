import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { withBuildLock } from './build-lock.js';
import { gzippedSize } from './gzip.js';
import { root } from './run.js';

/** A minified classic script. It goes through each package's `exports` and `sideEffects`, as an app's bundler does. */
export async function bundleAsAnApp(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    legalComments: 'none',
    logOverride: { 'ignored-bare-import': 'error' },
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export const readBrowserBundle = () => readFile(join(root, 'dist/smallball.js'), 'utf8');

/** Gzipped bytes. An element with no line here is a part of the whole script, and is held by its limit. */
const LIMITS = {
  'dist/smallball.js': 70_000,
  'dist/elements/bunt-chart.js': 35_000,
  'dist/elements/squeeze-resolver.js': 35_000,
  'dist/elements/out-chart.js': 35_000,
  'dist/elements/house-chart.js': 35_000,
  'dist/elements/diamond-view.js': 14_000,
};

/** The current build's gzipped sizes. A check fails above `limit`. */
export const measureSizes = () =>
  withBuildLock(() =>
    Promise.all(
      Object.entries(LIMITS).map(async ([name, limit]) => ({
        name,
        target: limit,
        limit,
        size: gzippedSize(await readFile(join(root, name))),
      })),
    ),
  );
