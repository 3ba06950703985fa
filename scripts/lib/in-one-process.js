// node scripts/lib/in-one-process.js <test file>...
// `node --test` gives each file a process, which loads and warms up the same code again: a second or two a file.
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { describe } from 'node:test';

// Only a file that loads at once leaves its tests and hooks in its own suite, so none may await at its top level.
const load = createRequire(import.meta.url);

for (const file of process.argv.slice(2)) describe(relative('.', file), () => void load(resolve(file)));
