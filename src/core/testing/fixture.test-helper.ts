import { readFileSync } from 'node:fs';

export const fixture = (path) => JSON.parse(readFileSync(`test/fixtures/${path}`, 'utf8'));

/** A file with a JSON value to a line. */
export const fixtureLines = (path) =>
  readFileSync(`test/fixtures/${path}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
