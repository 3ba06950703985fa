import { basename } from 'node:path';
import { build } from 'esbuild';
import { packedBuild } from '../../scripts/lib/pack.js';

let bundleCount = 0;

/** Bundles a module against the packed build as an app would, with its own copy of everything. Gives its script tag. */
export async function bundleInto({ server }, contents) {
  const { project } = await packedBuild();
  const folder = `/bundle-${++bundleCount}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project },
    outdir: folder,
    bundle: true,
    splitting: true,
    minify: true,
    write: false,
    format: 'esm',
    conditions: ['production'],
  });
  for (const { path, text } of outputFiles) server.pages[`${folder}/${basename(path)}`] = text;
  return `<script type="module" src="${folder}/stdin.js"></script>`;
}

/** The paths of the modules that give code to an app's bundle, or to its lazy chunks, when it imports this entry. */
export async function modulesIn(entry) {
  const { project } = await packedBuild();
  const stdin = { contents: `import '${entry}';`, resolveDir: project };
  const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true });
  return Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
}
