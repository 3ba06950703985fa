// Holds the current build to its limits.
import { measureSizes } from './lib/budgets.js';
import { formatBytes } from './lib/gzip.js';

for (const { name, limit, size } of await measureSizes()) {
  const margin = `${formatBytes(Math.abs(limit - size))} ${size > limit ? 'OVER' : 'under'}`;
  console.log(
    `${name}: ${formatBytes(size)} bytes gzipped with Lit, ${margin} its limit of ${formatBytes(limit)}.`,
  );
  if (size > limit) process.exitCode = 1;
}
