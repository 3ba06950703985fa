import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { root } from './run.js';

/** A relative path starts at the project's folder. */
export const readJson = (path) => JSON.parse(readFileSync(resolve(root, path), 'utf8'));
