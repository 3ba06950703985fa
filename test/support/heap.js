/** What a page holds after a full collection. */
export async function readHeap(page) {
  const devTools = await page.context().newCDPSession(page);
  // An element and its DOM node are freed in successive collections.
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize: bytes } = await devTools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
  return { bytes, nodes, listeners };
}
