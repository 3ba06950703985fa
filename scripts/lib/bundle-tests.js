import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './run.js';

const FOLDER = join(root, '.cache/unit');

/** Compiles the TypeScript among some test files, once for them all, and gives the files that Node can run. */
export async function bundleTests(files) {
  const isTyped = (file) => file.endsWith('.ts');
  rmSync(FOLDER, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: files.filter(isTyped),
    outbase: '.',
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    sourcemap: true,
    sourcesContent: false,
  });
  return files.map((file) => (isTyped(file) ? join(FOLDER, file.replace(/ts$/, 'js')) : file));
}
