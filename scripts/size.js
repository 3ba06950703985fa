// Holds the current build to its budgets.
import { measureSizes } from './lib/budgets.js';
import { formatBytes } from './lib/gzip.js';

for (const { name, target, limit, size } of await measureSizes()) {
  const against = (bytes, what) =>
    `${formatBytes(Math.abs(bytes - size))} ${size > bytes ? 'OVER' : 'under'} its ${what} of ${formatBytes(bytes)}`;
  const margins = [against(target, 'target'), ...(limit > target ? [against(limit, 'limit')] : [])];
  console.log(`${name}: ${formatBytes(size)} bytes gzipped with Lit, ${margins.join(' and ')}.`);
  if (size > limit) process.exitCode = 1;
}
