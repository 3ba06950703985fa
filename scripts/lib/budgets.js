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

export const readBuilt = (name) => withBuildLock(() => readFile(join(root, name), 'utf8'));

/**
 * Gzipped bytes. A check fails above `limit`. Where that is over the `target` it only stops the script growing:
 * lower it as the script shrinks. An element with no line here is held by the limit of the whole script.
 */
const BUDGETS = {
  'dist/smallball.js': { target: 70_000, limit: 133_500 },
  'dist/elements/bunt-chart.js': { target: 35_000, limit: 45_500 },
  'dist/elements/squeeze-resolver.js': { target: 35_000, limit: 45_500 },
  'dist/elements/out-chart.js': { target: 35_000, limit: 45_500 },
  'dist/elements/house-chart.js': { target: 35_000, limit: 63_000 },
  'dist/elements/bunt-strategy.js': { target: 35_000 },
  'dist/elements/game-recap.js': { target: 35_000 },
  'dist/elements/diamond-view.js': { target: 14_000 },
};

/** The current build's gzipped sizes. */
export const measureSizes = () =>
  withBuildLock(() =>
    Promise.all(
      Object.entries(BUDGETS).map(async ([name, { target, limit = target }]) => ({
        name,
        target,
        limit,
        size: gzippedSize(await readFile(join(root, name))),
      })),
    ),
  );
