import { readHeap } from '../../test/support/heap.js';
import { mountAndRemove } from './in-page.js';

/** What a page still holds after each of `batches` runs of 100 mounts and removals of `markup`. */
export async function heapAfterMounts(page, markup, batches) {
  const readings = [];
  for (let batch = 0; batch < batches; batch++) {
    await page.evaluate(mountAndRemove, { markup, count: 100 });
    readings.push(await readHeap(page));
  }
  return readings;
}
