import { mountAndRemove } from './in-page.js';

/** What a page still holds after each of `batches` runs of 100 mounts and removals of `markup`. */
export async function heapAfterMounts(page, markup, batches) {
  const devTools = await page.context().newCDPSession(page);
  const readings = [];
  for (let batch = 0; batch < batches; batch++) {
    await page.evaluate(mountAndRemove, { markup, count: 100 });
    // The first collection frees the scripts' objects, and the second the nodes that they held.
    await devTools.send('HeapProfiler.collectGarbage');
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize: bytes } = await devTools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
    readings.push({ bytes, nodes, listeners });
  }
  return readings;
}
