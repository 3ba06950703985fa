import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { root } from './run.js';

/** Runs `work` while no other process is writing or packing dist/. */
export async function withBuildLock(work) {
  const folder = join(root, '.cache/build');
  await mkdir(folder, { recursive: true });
  const release = await lock(folder, { stale: 30_000, retries: { forever: true, maxTimeout: 1000 } });
  try {
    return await work();
  } finally {
    await release();
  }
}
