import { readFileSync } from 'node:fs';

export const fixture = (path) => JSON.parse(readFileSync(`test/fixtures/${path}`, 'utf8'));
