import assert from 'node:assert/strict';
import { test } from 'node:test';
import semver from 'semver';
import { readJson } from './lib/read-json.js';

test('every package supports the oldest Node that we name, so installing warns of none', () => {
  const oldest = semver.minVersion(readJson('package.json').engines.node);
  const tooNew = Object.entries(readJson('package-lock.json').packages)
    .filter(([, { optional, engines }]) => !optional && !semver.satisfies(oldest, engines?.node ?? '*'))
    .map(([folder]) => folder);
  assert.deepEqual(tooNew, []);
});
