// node scripts/size.js [--modules]
// Holds the current build to its budgets. With --modules it also shows what each source file costs.
import { readFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { withBuildLock } from './lib/build-lock.js';
import { formatBytes, gzippedSize } from './lib/gzip.js';

/** Goes through the package's own `exports` and `sideEffects`, as an app's bundler does. */
async function bundleAsAnApp(entry) {
  const { outputFiles } = await build({
    stdin: { contents: `import '${entry}';`, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    logOverride: { 'ignored-bare-import': 'error' },
    write: false,
  });
  return outputFiles[0].contents;
}

const budgets = [
  { name: 'dist/smallball.js', limit: 32_000, read: readFile },
  { name: 'smallball/diamond-view', limit: 13_000, read: bundleAsAnApp },
];

if (parseArgs({ options: { modules: { type: 'boolean' } } }).values.modules) {
  const { sizeByModule } = await import('./lib/size-by-module.js');
  console.table(await sizeByModule());
}

for (const { name, limit, read } of budgets) {
  const size = gzippedSize(await withBuildLock(() => read(name)));
  const margin = `${formatBytes(Math.abs(limit - size))} ${size > limit ? 'OVER' : 'under'}`;
  console.log(`${name}: ${formatBytes(size)} bytes gzipped with Lit, ${margin} its ${formatBytes(limit)}.`);
  if (size > limit) process.exitCode = 1;
}
