// node scripts/browsers.js [files]
// Fails if the package or the demo uses an API or CSS that one of the oldest supported browsers lacks.
// Newer syntax cannot get through, since the build writes ES2022.
// Where the page does without a feature, a comment on the line above says how: "Older browsers …".
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { checkScript } from './browsers/scripts.js';
import { checkStyles } from './browsers/styles.js';
import { readJson } from './lib/read-json.js';
import { root } from './lib/run.js';

const { fileNames, options } = ts.parseJsonConfigFileContent(readJson('tsconfig.json'), ts.sys, root);
const named = process.argv.slice(2);
const styleSheets = globSync('{src,demo}/**/*.css', { cwd: root, absolute: true, ignore: 'demo/build' });
const files = named.length > 0 ? named : [...fileNames, ...styleSheets];
const isScript = (file) => file.endsWith('.ts');
const program = ts.createProgram(files.filter(isScript), options);

for (const file of files) {
  const text = readFileSync(file, 'utf8');
  const lines = text.split('\n');
  const problems = isScript(file) ? checkScript(program.getSourceFile(file), program) : checkStyles(text);
  for (const { line, message } of problems) {
    if (lines[line - 2]?.includes('Older browsers')) continue;
    console.error(`${relative(root, file)}:${line} ${message}`);
    process.exitCode = 1;
  }
}
