// node scripts/circles.js [files]
// Fails if modules import each other in a circle. ESLint's rules for this overlook imports of types.
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { root } from './lib/run.js';
import { compilerOptions, sourceFiles } from './lib/sources.js';

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.map(({ fileName }) => ts.resolveModuleName(fileName, file, compilerOptions, ts.sys))
    .flatMap(({ resolvedModule: found }) =>
      found && !found.isExternalLibraryImport ? found.resolvedFileName : [],
    );

const visited = new Set();

function visit(file, trail) {
  if (trail.includes(file)) {
    const circle = [...trail.slice(trail.indexOf(file)), file].map((each) => relative(root, each));
    console.error(`These import each other: ${circle.join(' → ')}`);
    process.exitCode = 1;
  }
  if (visited.has(file)) return;
  visited.add(file);
  for (const imported of importsOf(file)) visit(imported, [...trail, file]);
}

const named = process.argv.slice(2);
for (const file of named.length > 0 ? named : sourceFiles) visit(file, []);
