import { readFileSync } from 'node:fs';

export const fixture = (path) =>
  JSON.parse(readFileSync(new URL(`../../../test/fixtures/${path}`, import.meta.url), 'utf8'));
