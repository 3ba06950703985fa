import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { packedBuild } from '../../scripts/lib/pack.js';
import { useHost } from '../support/host.js';
import { faults } from './compare.js';
import { LISTED } from './listed.js';
import { differencesFrom, openBuild, readRecording, RECORDINGS, withoutCase } from './recording.js';

const host = useHost();

test('every release that is listed has its recording, and no other', () => {
  assert.deepEqual(
    readdirSync(RECORDINGS).sort(),
    Object.keys(LISTED)
      .map((release) => `${release}.jsonl`)
      .sort(),
  );
});

for (const [release, listed] of Object.entries(LISTED)) {
  test(`all that ${release} did is still done, but for added fields, wording and what is listed`, async (t) => {
    const recording = readRecording(`${release}.jsonl`);
    assert.deepEqual(withoutCase(recording), []);
    const page = await host.open(t, '', { reducedMotion: 'reduce' });
    const build = await openBuild((await packedBuild()).folder, page);
    assert.deepEqual(faults(await differencesFrom(recording.cases, build), listed), []);
  });
}
