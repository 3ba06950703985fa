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

/**
 * The current build's gzipped sizes. A check fails above `limit`. The bundle has not reached its
 * `target`, so its limit only stops it growing: lower the limit as it shrinks, until the two are equal.
 */
export const measureSizes = () =>
  withBuildLock(async () => [
    {
      name: 'dist/smallball.js',
      target: 32_000,
      limit: 40_500,
      size: gzippedSize(await readBrowserBundle()),
    },
    {
      name: 'smallball/diamond-view',
      target: 13_000,
      limit: 13_000,
      size: gzippedSize(await bundleAsAnApp("import 'smallball/diamond-view';")),
    },
  ]);
